import { basename, dirname, join } from 'node:path';
import { Problem } from '../../text/problem';
import type { Seed } from '../schema';
import { featureHolding, readFeatures, type SeedVersion } from './features';

/** The version of a feature that may be handed on. */
export interface CurrentVersion {
  /** Absolute. */
  path: string;
  seed: Seed;
  /** All its versions, oldest first. An earlier export may be named after any of them. */
  versions: SeedVersion[];
  /** Says so when this is not the seed that was asked for. */
  note?: string | undefined;
}

/** `refunds` for `refunds.yaml` and `refunds.draft.yaml`. */
export function stemOf(path: string): string {
  return basename(path).replace(/(\.draft)?\.ya?ml$/i, '');
}

/** The current version of the feature that a seed belongs to. A seed outside a seeds folder stands alone. */
export async function currentVersionOf(path: string, seed: Seed): Promise<CurrentVersion> {
  const [name, root] = [basename(path), join(dirname(path), '..', '..')];
  const asked = { path, seed, versions: [{ path, seed }] };
  if (join(root, '.ouroboros', 'seeds', name) !== join(path)) return asked;

  const { features, unreadable } = await readFeatures(root);
  const feature = featureHolding(features, `.ouroboros/seeds/${name}`);
  if (!feature) return asked;
  const versions = [feature.current, ...feature.earlier].reverse();
  const stems = versions.map((each) => stemOf(each.path));
  const inConflict = unreadable.find(
    (file) => file.code === 'merge-conflict' && stems.includes(stemOf(file.path).replace(/(-g?\d+)+$/, '')),
  );
  if (inConflict)
    throw new Problem('merge-conflict', `A later version cannot be read. ${inConflict.message}`);

  const currentName = basename(feature.current.path);
  if (currentName === name) return { ...asked, versions };
  const note = `${name} is not the current version of this feature, so ${currentName} was used.`;
  return { path: join(root, feature.current.path), seed: feature.current.seed, versions, note };
}
