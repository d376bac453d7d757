import type { Dimension } from '../../ambiguity/policy';
import type { Score } from '../../ambiguity/score';
import type { Interview } from '../log/state';
import { LIFTS } from './ceilings';

/** The dimensions that keep the score from passing, the one that costs most first. */
export function weakDimensions({ score, header }: Interview): Score['dimensions'] {
  if (!score) return [];
  const { threshold } = header.policy;
  const cost = ({ clarity, weight }: Score['dimensions'][number]) => (1 - clarity) * weight;
  return score.dimensions
    .filter(
      ({ clarity, floor }) => clarity < floor || (score.ambiguity > threshold && clarity < 1 - threshold),
    )
    .toSorted((a, b) => cost(b) - cost(a));
}

/** What the score still lacks, in plain words. */
export function whatIsMissing(state: Interview): string[] {
  return weakDimensions(state).map(
    ({ name, lift }: { name: Dimension; lift?: string | undefined }) => lift ?? LIFTS[name],
  );
}
