import { createHash } from 'node:crypto';
import type { Seed } from '../../seed/schema';
import { writeSeed } from '../../seed/writeSeed';
import { listed, shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { type GenerationRecord, recordOf } from './record';

export interface SeedFile {
  /** Relative to the workspace. */
  path: string;
  id: string;
  seed: Seed;
  record: GenerationRecord | undefined;
}

export const seedIdFrom = (text: string) =>
  `seed_${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;

/** A seed without an id gets the one that a revision by interview gives it. */
export function seedFile(path: string, seed: Seed): SeedFile {
  return { path, id: seed.metadata.seed_id ?? seedIdFrom(writeSeed(seed)), seed, record: recordOf(seed) };
}

const timeOf = ({ seed }: SeedFile) => Date.parse(seed.metadata.created_at ?? '') || 0;
const newestFirst = (a: SeedFile, b: SeedFile) => timeOf(b) - timeOf(a);

/** The seeds of a workspace, and who descends from whom. */
export class Family {
  private readonly parents: Map<SeedFile, SeedFile | undefined>;

  /** `unreadable` names the files that are not valid seeds, since one of them may be a missing parent. */
  constructor(
    readonly files: readonly SeedFile[],
    private readonly unreadable: readonly string[],
  ) {
    this.parents = new Map(files.map((file) => [file, this.findParent(file)]));
  }

  /** From the first seed down to this one. */
  ancestry(file: SeedFile): [SeedFile, ...SeedFile[]] {
    const chain: [SeedFile, ...SeedFile[]] = [file];
    while (chain[0].seed.metadata.parent_seed_id) {
      const parent = this.parents.get(chain[0]);
      if (!parent) throw this.missingParent(chain[0]);
      if (chain.includes(parent)) throw cycle(chain.slice(0, chain.indexOf(parent) + 1));
      chain.unshift(parent);
    }
    return chain;
  }

  /** The ends of the branches that pass through a seed, newest first. */
  tips(file: SeedFile): SeedFile[] {
    const descendants = new Set([file]);
    for (const member of descendants)
      for (const [child, parent] of this.parents) if (parent === member) descendants.add(child);
    const withChildren = new Set(this.parents.values());
    return [...descendants].filter((each) => !withChildren.has(each)).sort(newestFirst);
  }

  /** The latest check of a seed that one of its children has recorded. */
  evaluationOf(file: SeedFile): GenerationRecord['evaluation'] {
    const children = this.files.filter((each) => this.parents.get(each) === file).sort(newestFirst);
    return children.map(({ record }) => record?.evaluation).find(Boolean);
  }

  /** A copied file shares its id, and an edit changes a derived one. The recorded path settles both. */
  private findParent({ seed, record }: SeedFile): SeedFile | undefined {
    const wanted = seed.metadata.parent_seed_id;
    if (!wanted) return undefined;
    const atPath = this.files.find(({ path }) => path === record?.parent);
    if (atPath?.id === wanted) return atPath;
    const withId = this.files.find(({ id }) => id === wanted);
    return withId ?? (atPath?.seed.metadata.seed_id === undefined ? atPath : undefined);
  }

  private missingParent({ path, seed, record }: SeedFile): Problem {
    const parent = `${shorten(seed.metadata.parent_seed_id ?? '', 60)}${record ? ` (${shorten(record.parent, 200)})` : ''}`;
    const broken =
      this.unreadable.length > 0
        ? ` It may be ${listed(this.unreadable.slice(0, 3), 'or')}, which has errors.`
        : '';
    return new Problem(
      'missing-parent',
      `${path} descends from ${parent}, but no valid seed has that id.${broken} Restore the parent to .ouroboros/seeds, or remove parent_seed_id to start a new lineage.`,
    );
  }
}

function cycle(members: readonly SeedFile[]): Problem {
  const paths = listed(members.map(({ path }) => path));
  const cause = members.length > 1 ? `${paths} descend from each other` : `${paths} is its own parent`;
  return new Problem('lineage-cycle', `${cause}. Remove parent_seed_id from the seed that came first.`);
}
