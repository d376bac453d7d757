import type { Seed } from './schema';
import { BUILDER_PREFIX, NON_GOAL_PREFIX } from './trace';

/** A person may type a prefix in any case. */
function hasPrefix(constraint: string, prefix: string): boolean {
  return constraint.slice(0, prefix.length).toLowerCase() === prefix.toLowerCase();
}

export function isNonGoal(constraint: string): boolean {
  return hasPrefix(constraint, NON_GOAL_PREFIX);
}

export function isLeftToBuilder(constraint: string): boolean {
  return hasPrefix(constraint, BUILDER_PREFIX);
}

/** The constraints, with the items of a hand-typed `non_goals` list among them. */
export function allConstraints(seed: Seed): string[] {
  const listed: unknown[] = Array.isArray(seed['non_goals']) ? seed['non_goals'] : [];
  return [
    ...seed.constraints,
    ...listed.filter((item) => typeof item === 'string').map((text) => NON_GOAL_PREFIX + text),
  ];
}

/** The three things that stand among the constraints, each without its prefix. */
export function constraintsByKind(
  seed: Seed,
): Record<'requirements' | 'nonGoals' | 'leftToBuilder', string[]> {
  const all = allConstraints(seed);
  return {
    requirements: all.filter((text) => !isNonGoal(text) && !isLeftToBuilder(text)),
    nonGoals: all.filter(isNonGoal).map((text) => text.slice(NON_GOAL_PREFIX.length)),
    leftToBuilder: all.filter(isLeftToBuilder).map((text) => text.slice(BUILDER_PREFIX.length)),
  };
}
