import { capitalise, counted } from '../text/phrases';
import { blocks, isProven, type Verdict } from '../verify/verdict';
import type { SeedNews } from './files/seedNews';
import type { Seed } from './schema';

/** `passing` lies between `partly passing` and `proven`: every check passes, but was not seen to fail before. */
export type FeatureState = 'draft' | 'ready' | 'partly passing' | 'passing' | 'proven' | 'stale';

type Result = Pick<Verdict, 'status' | 'outcome' | 'proof'>;

const passedIn = (results: readonly Result[]) =>
  results.filter((result) => result.status === 'passed' && !blocks(result));

/** A file that is gone counts only if no stale fact stands for it. */
function staleFactsIn({ citations, goneFiles }: SeedNews): number {
  const stale = citations.filter(({ now }) => !now);
  return stale.length + goneFiles.filter((path) => !stale.some(({ cited }) => cited.file === path)).length;
}

/** Building a feature changes the code that its facts cite, so results count before stale facts do. */
export function stateOf(seed: Seed, news: SeedNews): FeatureState {
  const { results } = news;
  if (seed.metadata.degraded) return 'draft';
  if (results.some(({ outcome }) => outcome === 'reworded' || outcome === 'out-of-date')) return 'stale';
  const passed = passedIn(results);
  if (passed.length === 0) return staleFactsIn(news) > 0 ? 'stale' : 'ready';
  if (passed.length < results.length) return 'partly passing';
  // A person's mark has no run on earlier code.
  const run = passed.filter(({ outcome }) => outcome !== 'marked-passed');
  return run.length > 0 && run.every(isProven) ? 'proven' : 'passing';
}

/** "partly passing, 2 of 3 pass, 1 fact to confirm" */
export function describeState(seed: Seed, news: SeedNews): string {
  const [{ results }, staleFacts] = [news, staleFactsIn(news)];
  const passed = passedIn(results).length;
  if (results.some(({ outcome }) => outcome === 'out-of-date'))
    return `${stateOf(seed, news)}, verify it again`;
  const showsCount = passed < results.length && (passed > 0 || results.some(blocks));
  return [
    stateOf(seed, news),
    ...(showsCount ? [`${passed} of ${results.length} pass`] : []),
    // Once it is built, the facts describe the code as it was before.
    ...(staleFacts > 0 && passed === 0 ? [`${counted(staleFacts, 'fact')} to confirm`] : []),
  ].join(', ');
}

export function scoreOf({ metadata: { ambiguity_score: score } }: Seed): string {
  return score === undefined ? 'unscored' : `ambiguity ${score.toFixed(2)}`;
}

/** "Draft, ambiguity 0.45" */
export function standingOf(seed: Seed): string {
  return seed.metadata.degraded ? `Draft, ${scoreOf(seed)}` : capitalise(scoreOf(seed));
}
