import { join } from 'node:path';
import { codeToCompare } from '../../verify/results';
import { Listing } from '../../workspace/files/Listing';
import type { WorkspaceOptions } from '../../workspace/port';
import { readSeed } from '../readSeed';
import { describeState, type FeatureState, stateOf } from '../standing';
import { followCitations } from './citations';
import { type Feature, type FeatureListing, readFeatures } from './features';
import { readSeedText } from './loadSeed';
import { newsOf } from './seedNews';

export interface FeatureStanding extends Feature {
  state: FeatureState;
  /** The state with its figures: "partly passing, 2 of 3 pass". */
  summary: string;
}

/** The features of a project, each with the state of its current version. It runs no check. */
export async function featureStandings(
  root: string,
  options: WorkspaceOptions,
  code = codeToCompare(root),
): Promise<{ features: FeatureStanding[]; unreadable: FeatureListing['unreadable'] }> {
  const { features, unreadable } = await readFeatures(root);
  let listing: Promise<Listing> | undefined;
  const listFiles = () => (listing ??= Listing.of(root, options));
  const standings: FeatureStanding[] = [];
  for (const feature of features) {
    const { path } = feature.current;
    const text = await readSeedText(join(root, path)).catch(() => '');
    const { seed, root: located } = readSeed(text);
    // It changed just now, and whoever watches the folder will ask again.
    if (!seed || !located) continue;
    const source = { text, seed, root: located };
    const citations = await followCitations(source, root, options, listFiles);
    const news = newsOf(root, path, source, citations, await code);
    standings.push({ ...feature, state: stateOf(seed, news), summary: describeState(seed, news) });
  }
  return { features: standings, unreadable };
}
