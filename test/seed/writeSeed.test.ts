import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { applyFix } from '../../src/seed/diagnostic';
import { seedIdOf } from '../../src/seed/seedId';
import { writeSeed } from '../../src/seed/writeSeed';
import { anySeed, PAYMENTS, seedOf, seedText, seedWith } from './samples';

const times = <T>(count: number, make: (n: number) => T) => Array.from({ length: count }, (_, n) => make(n));

test('a usual seed takes at most 180 lines, with the readable part first', () => {
  const old = seedOf(readFileSync('test/fixtures/version-1/seed.yaml', 'utf8'));
  const evidence = { file: 'src/a.js', line: 3, quote: 'if (a) {' };
  const text = writeSeed(
    seedWith({
      ...old,
      constraints: [...times(8, (n) => `Rule ${n}`), ...times(3, (n) => `Out of scope: thing ${n}`)],
      acceptance_criteria: times(8, (n) => ({
        description: `Case ${n}`,
        verify_command: `npx vitest run -t ac${n}`,
        output_assertion: 'passed 1',
      })),
      assumptions: ['Prices are in euros', 'One shop'],
      open_questions: ['Who refunds?'],
      brownfield_context: {
        ...old.brownfield_context,
        context_references: times(5, (n) => ({
          path: `src/${n}.js`,
          role: 'primary',
          summary: 'Sums, sorts',
        })),
        existing_patterns: times(8, (n) => `src/a.js:${n}: It does this`),
      },
      repo_facts: times(8, (n) => ({
        question: 'How?',
        answer: `So ${n}`,
        evidence: ['src/a.js:3-3: if (a) {'],
      })),
      ontology_schema: { name: 'Take card payments', description: 'Payments' },
      trace: {
        ...(old['trace'] as object),
        entries: times(35, (n) => ({
          id: `F${n}`,
          kind: 'fact',
          text: 'Two\nlines',
          source: 'code',
          evidence,
        })),
        rounds: times(10, (number) => ({ number, question: 'Which?', answer: 'This one,\nand that' })),
      },
    }),
  );
  expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(180);
  expect(text.match(/^\w+/gm)!.join(' ')).toMatch(
    /^goal constraints acceptance_criteria assumptions open_questions brownfield_context .* metadata trace$/,
  );
});

test('a seed without an id keeps the one that release 0.1 derived', () => {
  expect(seedIdOf(seedOf(PAYMENTS.replace(/ +seed_id.*\n/, '')))).toBe('seed_177a74a8b03d');
});

test('anything that was stored under the newer keys still opens, as text', () => {
  const text = seedText(
    'assumptions: [{ Users: adults }, 3]\nopen_questions: Who pays?\nrepo_facts: [Uses Go]',
  );
  expect(seedOf(text)).toMatchObject({
    assumptions: ['Users: adults', '3'],
    open_questions: ['Who pays?'],
    repo_facts: [{ answer: 'Uses Go' }],
  });
});

test('a quick fix adds an entry in the one-line style of its neighbours', () => {
  const text = writeSeed(seedOf(PAYMENTS.replace('\nconstraints:\n', '$&  - Works offline, too\n')));
  const fixed = applyFix(text, checkSeed(text).diagnostics[0].fixes![0]);
  expect(fixed).toContain('    - { id: C9, kind: constraint, text: "Works offline, too", source: file }\n');
  expect(checkSeed(fixed).diagnostics).toEqual([]);
});

describe('the comments of the earlier file', () => {
  const earlier = `# Owned by billing\n${PAYMENTS}# The end\n`
    .replace('  - Card numbers are never stored', '  # PCI says so\n$& # ask legal')
    .replace('  - "Out of scope: Refunds"', '$&\n  # - "Out of scope: Coupons"')
    .replace('node checks/declined.js', '$& # slow')
    .replace('\nontology_schema:', '\n# The data$&')
    .replace('      role: primary', '$& # for now');
  const seed = seedOf(earlier);

  test.each(['\n', '\r\n'])('stay by their keys and items, wherever these move (%j)', (lineEnd) => {
    const moved = { ...seed, constraints: ['First', ...seed.constraints] };
    const text = writeSeed(moved, earlier.replaceAll('\n', lineEnd));
    expect(text).toMatch(/^# Owned by billing\ngoal: [^]*\n# The end\n$/);
    expect(text).toContain('  - First\n  # PCI says so\n  - Card numbers are never stored # ask legal\n');
    expect(text).toContain('Refunds"\n  # - "Out of scope: Coupons"\n');
    expect(text).toContain('node checks/declined.js # slow\n');
    expect(text).toContain('# The data\nontology_schema:');
    expect(text).toContain('summary: Creates orders } # for now\n');
    expect(writeSeed(moved, text)).toBe(text);
  });

  test('follow an item that was reworded', () => {
    const reworded = seedOf(earlier.replaceAll('Card numbers are never stored', 'No card data is kept'));
    expect(writeSeed(reworded, earlier)).toContain('  # PCI says so\n  - No card data is kept # ask legal\n');
  });

  test('say what they were about when their item is gone', () => {
    expect(writeSeed({ ...seed, constraints: ['Other'] }, earlier)).toContain(
      '  - Other\n  # On "Card numbers are never stored", which was removed:\n  # PCI says so\n  # ask legal\n',
    );
  });

  test('are all kept, and never change what a seed says', () => {
    const commented = PAYMENTS.split('\n').map((line, n) => `${' '.repeat(n % 7)}# a${n}.\n${line} # b${n}.`);
    const property = fc.property(anySeed, (next) => {
      const text = writeSeed(next, commented.join('\n'));
      expect(seedOf(text)).toEqual(next);
      expect(text.match(/# [ab]\d+\./g)).toHaveLength(2 * commented.length);
    });
    fc.assert(property, { seed: 6, numRuns: 25 });
  });

  test('do not include a # inside text', () => {
    const text = seedText('constraints:\n  - "a # b"\n  - |\n    # c');
    expect(writeSeed(seedOf(text), text)).toBe(writeSeed(seedOf(text)));
  });
});
