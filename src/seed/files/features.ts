import { join } from 'node:path';
import * as z from 'zod';
import { seedPaths } from '../../store/seedFiles';
import { Problem } from '../../text/problem';
import type { Seed } from '../schema';
import { seedIdOf } from '../seedId';
import { titleOf } from '../titleOf';
import { loadSeed } from './loadSeed';

export interface SeedVersion {
  /** From the root of the workspace, with `/`. */
  path: string;
  seed: Seed;
}

/** A seed with its drafts, revisions and generations. */
export interface Feature<Version extends SeedVersion = SeedVersion> {
  title: string;
  /** The newest finished seed that no finished seed descends from. A draft only while none is finished. */
  current: Version;
  /** Every other version, newest first. */
  earlier: Version[];
  /** Those among `earlier` that end a branch of their own, as when two people evolved the same seed. */
  rivals: Version[];
}

export interface FeatureListing {
  features: Feature[];
  /** The files that are no valid seeds, each with the cause. */
  unreadable: { path: string; code: string; message: string }[];
}

/** The features in a workspace's seeds folder, the one that changed last first. */
export async function readFeatures(root: string): Promise<FeatureListing> {
  const versions: SeedVersion[] = [];
  const unreadable: FeatureListing['unreadable'] = [];
  for (const path of seedPaths(root)) {
    try {
      versions.push({ path, seed: await loadSeed(join(root, path)) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      unreadable.push({ path, code: error.code, message: error.message });
    }
  }
  return { features: featuresOf(versions), unreadable };
}

export function featureHolding<Version extends SeedVersion>(
  features: readonly Feature<Version>[],
  path: string,
): Feature<Version> | undefined {
  return features.find(({ current, earlier }) => [current, ...earlier].some((each) => each.path === path));
}

/** Groups seeds that have been read already. */
export function featuresOf<Version extends SeedVersion>(versions: readonly Version[]): Feature<Version>[] {
  const parents = parentsOf(versions);
  return relatedGroups(versions, parents)
    .map((group) => featureOf(group, parents))
    .sort((a, b) => timeOf(b.current) - timeOf(a.current));
}

const timeOf = ({ seed }: SeedVersion) => Date.parse(seed.metadata.created_at ?? '') || 0;

const RecordedParent = z.object({ generation: z.object({ parent: z.string() }) });

function parentsOf<Version extends SeedVersion>(versions: readonly Version[]): Map<Version, Version> {
  const byId = new Map(versions.map((version) => [seedIdOf(version.seed), version]));
  const byPath = new Map(versions.map((version) => [version.path, version]));
  return new Map(
    versions.flatMap((version) => {
      const wanted = version.seed.metadata.parent_seed_id;
      if (!wanted) return [];
      // A copied file shares its id, and an edit changes a derived one. The recorded path settles both.
      const atPath = byPath.get(
        RecordedParent.safeParse(version.seed['trace']).data?.generation.parent ?? '',
      );
      const parent =
        atPath && (atPath.seed.metadata.seed_id ?? wanted) === wanted ? atPath : byId.get(wanted);
      return parent && parent !== version ? [[version, parent] as const] : [];
    }),
  );
}

/** Seeds belong together through a parent, even one that was deleted, or through their interview. */
function relatedGroups<Version extends SeedVersion>(
  versions: readonly Version[],
  parents: Map<Version, Version>,
): Version[][] {
  const finished = versions.filter(({ seed }) => !seed.metadata.degraded);
  const firstWithId = new Map(finished.toReversed().map((each) => [each.seed.metadata.seed_id, each]));
  const tiesOf = (version: Version) => {
    const { seed_id, interview_id, parent_seed_id, degraded } = version.seed.metadata;
    // A file that was copied and given another title is a new feature, though it keeps the old ids.
    const original = seed_id && !degraded && firstWithId.get(seed_id);
    if (original && titleOf(original.seed) !== titleOf(version.seed)) return [version];
    return [version, parents.get(version), interview_id, parent_seed_id].filter(Boolean);
  };
  const tied = new Map<unknown, Version[]>();
  for (const version of versions) {
    for (const tie of tiesOf(version)) tied.set(tie, [...(tied.get(tie) ?? []), version]);
  }
  const grouped = new Set<Version>();
  return versions.flatMap((first) => {
    if (grouped.has(first)) return [];
    const group = new Set([first]);
    for (const member of group) {
      grouped.add(member);
      for (const tie of tiesOf(member)) tied.get(tie)?.forEach((relative) => group.add(relative));
    }
    return [[...group]];
  });
}

function featureOf<Version extends SeedVersion>(
  group: Version[],
  parents: Map<Version, Version>,
): Feature<Version> {
  const ancestorsOf = (version: Version) => {
    const ancestors = new Set<Version>();
    for (let each = parents.get(version); each && !ancestors.has(each); each = parents.get(each)) {
      ancestors.add(each);
    }
    return [...ancestors];
  };
  const newestFirst = group.toSorted(
    (a, b) => timeOf(b) - timeOf(a) || ancestorsOf(b).length - ancestorsOf(a).length,
  );
  const finished = newestFirst.filter(({ seed }) => !seed.metadata.degraded);
  const candidates = finished.length > 0 ? finished : newestFirst;
  const superseded = new Set(candidates.flatMap(ancestorsOf));
  const tips = candidates.filter((version) => !superseded.has(version));
  // Seeds that descend from each other leave no tip.
  const [current] = [...tips, ...candidates] as [Version, ...Version[]];
  return {
    title: titleOf(current.seed),
    current,
    earlier: newestFirst.filter((version) => version !== current),
    rivals: tips.filter((version) => version !== current && version.seed.metadata.parent_seed_id),
  };
}
