import { describe, expect, test } from 'vitest';
import { readSeed } from '../../src/seed/readSeed';
import { writeSeed } from '../../src/seed/writeSeed';
import { cases } from '../vectors/seeds.json';

describe('the verdicts of the reference', () => {
  test.each(cases)('$name', ({ yaml, valid, normalized }: any) => {
    const { seed, diagnostics } = readSeed(yaml);
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors.length === 0, JSON.stringify(errors)).toBe(valid);
    if (!valid) return expect(seed).toBeUndefined();

    // The reference makes up a score where there is none.
    const unscored = !yaml.includes('ambiguity_score');
    const metadata = { ...normalized.metadata, ...(unscored && { ambiguity_score: undefined }) };
    expect(seed).toEqual({ ...normalized, metadata });
    expect(readSeed(writeSeed(seed!)).seed).toEqual(seed);
  });
});
