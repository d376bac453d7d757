// The processor time of one unattended round that writes a new seed, by the number of constraints, criteria and fields.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Evolution } from '../../src/evolution/evolution';
import { lazyWorkspace } from '../../src/workspace/lazyWorkspace';

const SEED = '.ouroboros/seeds/refunds.yaml';

function seedWith(count: number) {
  const each = (line: (n: number) => string) => Array.from({ length: count }, (_, n) => line(n));
  return [
    'goal: Refunds',
    'constraints:',
    ...each((n) => `- Keep z${n}`),
    'acceptance_criteria:',
    ...each((n) => `- Show the z${n}`),
    'ontology_schema:\n  name: Refunds\n  description: Refunds\n  fields:',
    '  - { name: refund.amount, type: number, description: A }',
    ...each((n) => `  - { name: t${n}.id, type: string, description: A }`),
    'metadata: {}',
  ].join('\n');
}

async function secondsFor(count: number) {
  const root = mkdtempSync(join(tmpdir(), 'ouroboros-bench-'));
  mkdirSync(join(root, '.ouroboros/seeds'), { recursive: true });
  writeFileSync(join(root, SEED), seedWith(count));
  // The code disagrees with the seed on one type, which makes the round's one change.
  writeFileSync(join(root, 'refund.ts'), 'export interface Refund {\n  amount: string;\n}\n');
  const evolution = new Evolution({ root, workspace: lazyWorkspace(root, () => ({ trusted: true })) });
  const before = process.cpuUsage();
  await evolution.start(SEED, { work: 'none', review: false, generations: 1 });
  const { seed, prompt } = await evolution.run(SEED);
  const { user, system } = process.cpuUsage(before);
  rmSync(root, { recursive: true });
  if (seed === SEED) throw new Error(`No seed was written. ${prompt?.text ?? ''}`);
  return (user + system) / 1e6;
}

void (async () => {
  for (const count of [300, 1000, 3000])
    console.log(`${count} of each: ${(await secondsFor(count)).toFixed(1)} s`);
})();
