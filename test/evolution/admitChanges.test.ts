import { expect, test } from 'vitest';
import { admitChanges } from '../../src/evolution/changes/admitChanges';
import { seedFile } from '../../src/evolution/lineage/family';
import { lineageOf } from '../../src/evolution/lineage/lineage';
import { seedFrom } from '../../src/seed/files/loadSeed';
import { SEED, seedText } from './support';

const CRITERION = 'A refund needs an amount > 0';

test.each([
  ['A refund needs an amount >= 0', 1],
  ['a refund needs an amount > 0.', 0],
])('rewording a criterion as "%s" makes %i changes', (text, count) => {
  const lineage = lineageOf([seedFile(SEED, seedFrom(seedText({ criteria: [CRITERION] }), SEED), '')]);
  const edit = { op: 'revise-criterion', criterion: CRITERION, text } as const;
  expect(
    admitChanges(
      { changes: [{ edit, reason: 'Zero is allowed', basis: 'rule' }], needNoChange: [] },
      [],
      lineage,
    ),
  ).toHaveLength(count);
});
