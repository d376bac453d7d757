import { statSync } from 'node:fs';
import { basename, relative, resolve, sep } from 'node:path';
import { readSeedText, seedFrom } from '../../seed/files/loadSeed';
import { isInside } from '../../store/files';
import { seedPaths } from '../../store/seedFiles';
import { Problem } from '../../text/problem';
import type { CodeState } from '../../verify/codeState';
import { latestResults } from '../../verify/results';
import { type LineageFile, readLineageFile } from '../log/lineageFile';
import type { BrokenSeed } from './brokenSeeds';
import { Family, seedFile, type SeedFile } from './family';
import { type Lineage, lineageOf } from './lineage';

interface Located {
  family: Family;
  file: SeedFile;
  stored: LineageFile;
}

/** The seeds of a workspace as they are on disk. A file is parsed again only when it has changed. */
export class SeedShelf {
  private readonly parsed = new Map<string, { version: string; file: Promise<SeedFile> }>();

  constructor(private readonly root: string) {}

  /** From the workspace's root, with `/`. */
  relative(path: string): string {
    return relative(this.root, resolve(this.root, path)).replaceAll(sep, '/');
  }

  /** Throws a Problem that names what is wrong with the file. */
  read(path: string): Promise<SeedFile> {
    const [absolute, name] = [resolve(this.root, path), this.relative(path)];
    const version = versionOf(absolute);
    const known = this.parsed.get(name);
    if (known?.version === version) return known.file;
    const file = readSeedText(absolute).then((text) => seedFile(name, seedFrom(text, basename(name)), text));
    this.parsed.set(name, { version, file });
    return file;
  }

  /** The seeds folder, the given files, and any parent that lies elsewhere in the workspace. */
  async family(...others: SeedFile[]): Promise<Family> {
    const files = new Map(others.map((file) => [file.path, file]));
    const broken: BrokenSeed[] = [];
    const listed = seedPaths(this.root);
    const paths = new Set([...files.keys(), ...listed]);
    for (const path of paths) {
      try {
        const file = files.get(path) ?? (await this.read(path));
        files.set(path, file);
        const parent = file.record?.parent;
        if (parent !== undefined && isInside(this.root, resolve(this.root, parent)))
          paths.add(this.relative(parent));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!listed.includes(path)) continue;
        const text = await readSeedText(resolve(this.root, path)).catch(() => '');
        broken.push({ path, text, cause: error.message });
      }
    }
    return new Family([...files.values()], broken);
  }

  /** A seed, or a round on it, among the rest of its lineage. */
  async locate(path: string, round?: string): Promise<Located> {
    const file = await this.read(path);
    const seeds = await this.family(file);
    const [first] = seeds.ancestry(file);
    seeds.refuseIfBroken(first);
    const stored = readLineageFile(this.root, first.id);
    const family = seeds.withRounds(stored.rounds);
    return { family, file: family.memberAt(file.path, round) ?? file, stored };
  }

  /** The branch that ends in this member, with the last that is known of its criteria on this code. */
  lineageTo({ family, file, stored }: Located, code?: CodeState): Lineage {
    const saved = stored.branches.find(({ seed_id, evaluated }) => seed_id === file.id && evaluated);
    // The results of earlier generations are history, and do not go out of date.
    return lineageOf(family.ancestry(file), saved?.results ?? family.evaluationOf(file), ({ path, seed }) =>
      latestResults({ root: this.root, path, seed }, path === file.path ? code : undefined),
    );
  }
}

function versionOf(path: string): string {
  try {
    const { mtimeNs, ctimeNs, size } = statSync(path, { bigint: true });
    return [mtimeNs, ctimeNs, size].join();
  } catch {
    // The reader names the cause.
    return 'unreadable';
  }
}
