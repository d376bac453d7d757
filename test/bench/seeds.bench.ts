// How long checking takes, for an everyday seed and for files at the size limit. The median of five runs.
import { readFileSync } from 'node:fs';
import { checkSeed } from '../../src/seed/checkSeed';

const rest = 'goal: A\nontology_schema: { name: A, description: B }\nmetadata: {}\n';
const repeated = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n');
const oneCriterion = (piece: string) =>
  `${rest}acceptance_criteria:\n  - "a${piece.repeat(900_000 / piece.length)}z"`;

const FILES = {
  'the sample seed': readFileSync('test/fixtures/seeds/payments.yaml', 'utf8'),
  '10,000 vague criteria': `${rest}acceptance_criteria:\n${repeated(10_000, (n) => `  - Report ${n} loads quickly and is easy to read`)}`,
  '50,000 keys': rest + repeated(50_000, (n) => `key${n}: ${n}`),
  'an alias bomb': `k: &a0 x\n${repeated(60, (n) => `k${n}: &a${n + 1} [*a${n}, *a${n}]`)}`,
  'endless nesting': '['.repeat(900_000),
  'an oversized file': 'a: b\n'.repeat(400_000),
  'one criterion of spaces': oneCriterion(' '),
  'one criterion of vague words': oneCriterion('fast '),
  'one criterion of digits': oneCriterion('1'),
};

for (const [name, text] of Object.entries(FILES)) {
  const times = Array.from({ length: 5 }, () => {
    const began = performance.now();
    checkSeed(text);
    return performance.now() - began;
  });
  console.log(`${name}: ${times.sort((a, b) => a - b)[2].toFixed(1)} ms`);
}
