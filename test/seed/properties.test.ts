import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkSeed } from '../../src/seed/checkSeed';
import { applyFix } from '../../src/seed/diagnostic';
import { previewOf } from '../../src/seed/exports/preview';
import { readSeed } from '../../src/seed/readSeed';
import { writeSeed } from '../../src/seed/writeSeed';
import { anySeed, AWKWARD, damagedSeed } from './samples';

const seeded = (numRuns: number) => ({ seed: 5, numRuns });

test('writing and reading a seed changes nothing, in YAML 1.1 or 1.2', () => {
  const property = fc.property(anySeed, (seed) => {
    const text = writeSeed(seed);
    const reading = readSeed(text);
    expect(reading.diagnostics).toEqual([]);
    expect(reading.seed).toEqual(seed);
    expect(parse(text)).toEqual(seed);
  });
  fc.assert(property, seeded(150));
});

test('any text gives a seed or an error on one of its lines, and never a crash', () => {
  const noise = fc
    .array(fc.constantFrom(...AWKWARD, 'goal: ', '\n  ', '&a ', '*a', '!!set '))
    .map((parts) => parts.join(''));
  const property = fc.property(fc.oneof(damagedSeed, noise), (text) => {
    const { seed, diagnostics } = checkSeed(text);
    expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(seed === undefined);
    for (const { line, span, fixes = [] } of diagnostics) {
      expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
      expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
      // A fix for a warning must not break a seed that loads.
      if (seed) for (const fix of fixes) expect(readSeed(applyFix(text, fix)).seed, fix.title).toBeDefined();
    }
    if (seed) expect(previewOf(seed)).toMatch(/^# /);
  });
  fc.assert(property, seeded(600));
});
