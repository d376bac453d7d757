import { DEFAULT_POLICY, type Dimension, dimensionsOf } from '../../ambiguity/policy';
import { type Ceiling, type Ratings, type Score, scoreOf } from '../../ambiguity/score';
import { findVagueWording } from '../../language/vagueWording';
import { isNonGoal } from '../../seed/nonGoals';
import type { Seed } from '../../seed/schema';
import { traceOf } from '../../seed/traceOf';
import { remembered } from '../../text/remembered';
import { seedIdFrom } from './family';

/** The most clarity that none, one, two, and three or more lines can support. */
const CEILINGS = [0.3, 0.7, 0.85, 1];

const LIFTS: Record<Dimension, string> = {
  goal: 'Say more about what it must do',
  constraint: 'Name a limit that it must keep, or something that is out of scope',
  success: 'Give another result that would show it works',
  context: 'Say where in the code the change belongs',
};

/** The lines that speak for each dimension. What nobody reviewed does not count. */
const linesOf = remembered((seed: Seed): Record<Dimension, string[]> => {
  const entries = traceOf(seed)?.entries ?? [];
  const unreviewed = new Set(entries.filter(({ source }) => source === 'model').map(({ text }) => text));
  const reviewed = (texts: string[]) => texts.filter((text) => !unreviewed.has(text));
  const { existing_patterns, existing_dependencies, context_references } = seed.brownfield_context;
  const constraints = reviewed(seed.constraints);
  return {
    goal: [seed.goal, ...constraints.filter((text) => !isNonGoal(text))],
    constraint: constraints,
    success: reviewed(seed.acceptance_criteria.map(({ description }) => description)),
    context: [...existing_patterns, ...existing_dependencies, ...context_references.map(({ path }) => path)],
  };
});

/** Identifies what a score was given for. */
export function scoreBasis(seed: Seed): string {
  return seedIdFrom(JSON.stringify(linesOf(seed)));
}

/** Whoever rates a seed. The ceilings have the last word. */
export interface Rater {
  author: string;
  /** Its ratings measure coverage, not meaning. */
  estimate: boolean;
  rate: (seed: Seed, dimensions: Dimension[]) => Promise<Ratings>;
}

/**
 * Scores a new seed with the interview's formula. A dimension whose lines are the same keeps its rating if the
 * same author gave it, so that asking again cannot raise it.
 */
export async function scoreAgain(
  child: Seed,
  parent: Seed,
  { author, estimate, rate }: Rater,
): Promise<Score> {
  const projectType = child.brownfield_context.project_type === 'brownfield' ? 'brownfield' : 'greenfield';
  const earlier = traceOf(parent)?.score;
  const ratingBefore = (dimension: Dimension) =>
    earlier?.dimensions.find(({ name, clarity }) => name === dimension && clarity >= 0 && clarity <= 1);
  const stands = (dimension: Dimension) =>
    earlier?.author === author &&
    ratingBefore(dimension) !== undefined &&
    JSON.stringify(linesOf(child)[dimension]) === JSON.stringify(linesOf(parent)[dimension]);

  const changed = dimensionsOf(projectType).filter((dimension) => !stands(dimension));
  const ratings = changed.length > 0 ? await rate(child, changed) : {};
  for (const { name, clarity, justification } of earlier?.dimensions ?? [])
    if (stands(name)) ratings[name] = { clarity, justification };

  const ceiling = (dimension: Dimension): Ceiling => {
    const lines = linesOf(child)[dimension];
    const counting =
      dimension === 'success' ? lines.filter((text) => findVagueWording(text).length === 0) : lines;
    // The interview knew more than the seed shows, so what it supported holds while the dimension has lines.
    const supported = lines.length > 0 ? (ratingBefore(dimension)?.clarity ?? 0) : 0;
    return { clarity: Math.max(CEILINGS[counting.length] ?? 1, supported), lift: LIFTS[dimension] };
  };
  const ceilings = {
    goal: ceiling('goal'),
    constraint: ceiling('constraint'),
    success: ceiling('success'),
    context: ceiling('context'),
  };
  return scoreOf({ ratings, author, estimate }, ceilings, projectType, DEFAULT_POLICY);
}
