import { capitalise, counted } from '../text/phrases';
import type { Score } from './score';

/** The one check on every way to a seed. The gate is open when nothing blocks it. */
export function blockersOf(
  score: Score | undefined,
  threshold: number,
  openConflicts: number,
  weightyDecisions: readonly string[] = [],
): string[] {
  if (!score) return ['Nothing has been scored yet'];
  const blockers = score.dimensions
    .filter(({ clarity, floor }) => !(clarity >= floor))
    .map(({ name, clarity, floor, lift }) => {
      const shortfall = `${capitalise(name)} clarity ${figure(clarity, floor)} is below its floor of ${figure(floor)}`;
      return lift ? `${shortfall}. ${lift}` : shortfall;
    });
  if (!(score.ambiguity <= threshold)) {
    blockers.unshift(
      `Ambiguity ${figure(score.ambiguity, threshold)} is above the threshold of ${figure(threshold)}`,
    );
  }
  if (openConflicts > 0)
    blockers.push(`${counted(openConflicts, 'conflict')} between answers must be settled`);
  if (weightyDecisions.length > 0) blockers.unshift(`Still to decide: ${weightyDecisions.join('; ')}`);
  return blockers;
}

/** Two places, or up to four where two would hide a difference: 0.2001 must not read as a limit of 0.20. */
export function figure(value: number, limit = value): string {
  const short = value.toFixed(2);
  return short === limit.toFixed(2) ? value.toFixed(4).replace(/0{1,2}$/, '') : short;
}
