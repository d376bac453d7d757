import { criterionKey } from '../../seed/criterionKey';
import { allConstraints } from '../../seed/nonGoals';
import type { Seed } from '../../seed/schema';
import { remembered } from '../../text/remembered';
import { seedIdFrom } from './family';

export const keyedCriteria = remembered((seed: Seed) =>
  seed.acceptance_criteria.map((criterion) => ({
    key: criterionKey(criterion),
    description: criterion.description,
  })),
);

/** Identifies what binds a builder: the goal, the constraints and the criteria, in any order. */
export const requirementsKey = remembered((seed: Seed): string =>
  seedIdFrom(
    JSON.stringify([
      seed.goal,
      allConstraints(seed).sort(),
      keyedCriteria(seed)
        .map(({ key }) => key)
        .sort(),
    ]),
  ),
);

/** Identifies what a round examines: the requirements and the fields. */
export const contentsKey = remembered((seed: Seed): string =>
  seedIdFrom(JSON.stringify([requirementsKey(seed), seed.ontology_schema.fields])).replace('seed_', ''),
);
