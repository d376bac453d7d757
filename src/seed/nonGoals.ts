import type { Seed } from './schema';
import { NON_GOAL_PREFIX } from './trace';

/** A person may type the prefix in any case. */
export function isNonGoal(constraint: string): boolean {
  return constraint.slice(0, NON_GOAL_PREFIX.length).toLowerCase() === NON_GOAL_PREFIX.toLowerCase();
}

/** The constraints, with the items of a hand-typed `non_goals` list among them. */
export function allConstraints(seed: Seed): string[] {
  const listed: unknown[] = Array.isArray(seed['non_goals']) ? seed['non_goals'] : [];
  return [
    ...seed.constraints,
    ...listed.filter((item) => typeof item === 'string').map((text) => NON_GOAL_PREFIX + text),
  ];
}
