import { createHash } from 'node:crypto';
import type { Seed } from '../../seed/schema';
import { seedIdOf } from '../../seed/seedId';
import { listed, shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { type BrokenSeed, parentsNamedIn, problemWith } from './brokenSeeds';
import { type GenerationRecord, recordOf, type Round } from './record';

/** A seed's file, or a round that left that seed as it was. */
export interface SeedFile {
  /** Relative to the workspace. */
  path: string;
  id: string;
  seed: Seed;
  /** The file as it is, with its comments. */
  text: string;
  record: GenerationRecord | undefined;
  round?: Round | undefined;
}

export const seedIdFrom = (text: string) =>
  `seed_${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;

/** A seed without an id gets the one that a revision by interview gives it. */
export function seedFile(path: string, seed: Seed, text: string): SeedFile {
  const id = seedIdOf(seed);
  return { path, id, seed, text, record: recordOf(seed) };
}

export function roundOn({ path, id, seed, text }: SeedFile, round: Round): SeedFile {
  return { path, id, seed, text, record: round.record, round };
}

const timeOf = ({ seed, round }: SeedFile) =>
  Date.parse(round?.created_at ?? seed.metadata.created_at ?? '') || 0;
const newestFirst = (a: SeedFile, b: SeedFile) => timeOf(b) - timeOf(a);

/** The seeds of a workspace and one lineage's rounds, and who descends from whom. */
export class Family {
  private readonly parents = new Map<SeedFile, SeedFile | undefined>();
  private readonly rounds = new Map<string | undefined, SeedFile>();

  constructor(
    readonly files: readonly SeedFile[],
    private readonly broken: readonly BrokenSeed[],
    rounds: readonly Round[] = [],
  ) {
    const link = (member: SeedFile, seed: SeedFile | undefined) => {
      const round = this.rounds.get(member.record?.after);
      this.parents.set(member, round && round.path === seed?.path ? round : seed);
    };
    for (const round of rounds) {
      const file = this.findSeed(round.seed_id, round.record);
      if (!file) continue;
      const member = roundOn(file, round);
      link(member, file);
      this.rounds.set(round.id, member);
    }
    for (const file of files) link(file, this.findSeed(file.seed.metadata.parent_seed_id, file.record));
  }

  withRounds(rounds: readonly Round[]): Family {
    return new Family(this.files, this.broken, rounds);
  }

  /** The round with this id, or with none the seed's file itself. */
  memberAt(path: string, round?: string): SeedFile | undefined {
    return this.rounds.get(round) ?? this.files.find((file) => file.path === path);
  }

  /** From the first seed down to this one. */
  ancestry(file: SeedFile): [SeedFile, ...SeedFile[]] {
    const chain: [SeedFile, ...SeedFile[]] = [file];
    while (chain[0].round ?? chain[0].seed.metadata.parent_seed_id) {
      const parent = this.parents.get(chain[0]);
      if (!parent) throw this.missingParent(chain[0]);
      if (chain.includes(parent)) throw cycle(chain.slice(0, chain.indexOf(parent) + 1));
      chain.unshift(parent);
    }
    return chain;
  }

  /** The ends of the branches that pass through a seed, newest first. */
  tips(file: SeedFile): SeedFile[] {
    const withChildren = new Set(this.parents.values());
    return this.withDescendants(file)
      .filter((each) => !withChildren.has(each))
      .sort(newestFirst);
  }

  /** The last seeds of a lineage's other branches. Rounds on a seed that was evolved further are no branch. */
  otherBranches(firstPath: string, shownPath: string): { path: string; generation: number }[] {
    const first = this.memberAt(firstPath);
    const evolved = new Set(this.files.map((file) => this.parents.get(file)?.path));
    const others = (first ? this.tips(first) : []).filter(
      ({ path }) => path !== shownPath && !evolved.has(path),
    );
    return others
      .filter(({ path }, index) => others.findIndex((tip) => tip.path === path) === index)
      .map((tip) => ({ path: tip.path, generation: this.ancestry(tip).length }));
  }

  /** To pass over a generation that cannot be read would start a second branch beside it. */
  refuseIfBroken(first: SeedFile): void {
    const ids = new Set(this.withDescendants(first).map(({ id }) => id));
    const broken = this.broken.find((each) => parentsNamedIn(each).some((id) => ids.has(id)));
    if (broken) throw problemWith(broken);
  }

  /** The latest check of a seed that one of its children has recorded. */
  evaluationOf(file: SeedFile): GenerationRecord['evaluation'] {
    return this.childrenOf(file)
      .sort(newestFirst)
      .map(({ record }) => record?.evaluation)
      .find(Boolean);
  }

  private childrenOf(file: SeedFile): SeedFile[] {
    return [...this.parents].filter(([, parent]) => parent === file).map(([child]) => child);
  }

  private withDescendants(file: SeedFile): SeedFile[] {
    const members = new Set([file]);
    for (const member of members) for (const child of this.childrenOf(member)) members.add(child);
    return [...members];
  }

  /** A copied file shares its id, and an edit changes a derived one. The recorded path settles both. */
  private findSeed(wanted: string | null, record: GenerationRecord | undefined): SeedFile | undefined {
    if (!wanted) return undefined;
    const atPath = this.files.find(({ path }) => path === record?.parent);
    if (atPath?.id === wanted) return atPath;
    const withId = this.files.find(({ id }) => id === wanted);
    return withId ?? (atPath?.seed.metadata.seed_id === undefined ? atPath : undefined);
  }

  private missingParent({ path, seed, record }: SeedFile): Problem {
    const atPath = this.broken.find((each) => each.path === record?.parent);
    if (atPath) return problemWith(atPath);
    const parent = `${shorten(seed.metadata.parent_seed_id ?? '', 60)}${record ? ` (${shorten(record.parent, 200)})` : ''}`;
    const suspects = this.broken.slice(0, 3).map((each) => each.path);
    const hint = suspects.length > 0 ? ` It may be ${listed(suspects, 'or')}, which has errors.` : '';
    return new Problem(
      'missing-parent',
      `${path} descends from ${parent}, but no valid seed has that id.${hint} Restore the parent to .ouroboros/seeds, or remove parent_seed_id to start a new lineage.`,
    );
  }
}

function cycle(members: readonly SeedFile[]): Problem {
  const paths = listed(members.map(({ path }) => path));
  const cause = members.length > 1 ? `${paths} descend from each other` : `${paths} is its own parent`;
  return new Problem('lineage-cycle', `${cause}. Remove parent_seed_id from the seed that came first.`);
}
