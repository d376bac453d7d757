import type { Field } from '../../interview/ledger/entry';
import { compareOntologies } from '../../seed/similarity';
import { counted, listed } from '../../text/phrases';
import { MOST_GENERATIONS, type Signal, similarityText, STABLE_SIMILARITY } from './signal';

const DEFAULT_WINDOW = 3;
const REPEATED_SHARE = 0.7;

interface Step {
  fields: readonly Omit<Field, 'required'>[];
  /** Differs when the goal, a constraint or a criterion does. */
  requirements?: string;
  /** The Wonder questions that led to it. Absent when it did not come from a Wonder round. */
  questions: readonly string[] | undefined;
}

/** Judges a lineage, oldest step first. Each of `heldBackBy` is a clause: "1 criterion fails". */
export function signalOf(
  steps: readonly Step[],
  heldBackBy: readonly string[] = [],
  window = DEFAULT_WINDOW,
): Signal {
  const generation = steps.length;
  const between = (older: number, newer: number) => {
    const [before, after] = [steps.at(older), steps.at(newer)];
    return before && after ? compareOntologies(before.fields, after.fields).similarity : 0;
  };
  const alike = (older: number, newer: number) => between(older, newer) >= STABLE_SIMILARITY;
  const similarity = between(-2, -1);
  const signal = (outcome: Signal['outcome'], reason: string): Signal => {
    const converged = outcome === 'stable' || outcome === 'stagnated' || outcome === 'exhausted';
    return { converged, outcome, reason, similarity, generation };
  };
  const [figure, hindrances] = [similarityText(similarity), listed(heldBackBy)];
  // A revision that leaves the fields alone says nothing about whether questions remain.
  const wasExamined = generation > 1 && steps.at(-1)?.questions !== undefined;
  const isSettled = wasExamined && alike(-2, -1);
  const isHeldBack = heldBackBy.length > 0;
  // A seed need have no fields, so their similarity alone would call any such seed stable.
  const keptRequirements = steps.at(-2)?.requirements === steps.at(-1)?.requirements;

  if (generation >= MOST_GENERATIONS)
    return signal('exhausted', `The lineage has reached its limit of ${MOST_GENERATIONS} generations.`);
  if (isSettled && keptRequirements && !isHeldBack)
    return signal('stable', 'The last round changed no requirement, and nothing holds the seed back.');
  if (
    isSettled &&
    isHeldBack &&
    generation >= window &&
    steps.slice(1 - window).every((_, at) => alike(-at - 2, -at - 1))
  )
    return signal('stagnated', `After ${counted(generation - 1, 'round')}, ${hindrances}.`);
  if (!alike(-2, -1) && alike(-3, -1) && (generation === 3 || alike(-4, -2)))
    return signal(
      'oscillating',
      `The fields have swung back to what they were in generation ${generation - 2}.`,
    );
  if (generation >= 3 && repeatedShare(steps) >= REPEATED_SHARE)
    return signal('repeating', 'The last round asked what the two before it had asked.');

  if (!wasExamined) return signal('continue', 'No round has looked at the seed as it is now.');
  if (!isSettled)
    return signal(
      'continue',
      `The fields are still changing: similarity ${figure} is below ${STABLE_SIMILARITY}.`,
    );
  return signal(
    'continue',
    keptRequirements
      ? `The last round changed no requirement, but ${hindrances}.`
      : 'The requirements are still changing: the last round added or reworded some.',
  );
}

function repeatedShare(steps: readonly Step[]): number {
  const latest = [...new Set(steps.at(-1)?.questions)];
  const earlier = new Set(steps.slice(-3, -1).flatMap(({ questions = [] }) => questions));
  return latest.length === 0 ? 0 : latest.filter((text) => earlier.has(text)).length / latest.length;
}
