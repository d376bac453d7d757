import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { kiroRequirements, kiroTasks } from '../../src/seed/exports/kiro';
import { inline } from '../../src/seed/exports/markdown';
import { buildRequest, markdownBrief } from '../../src/seed/exports/markdownBrief';
import { openSpecDelta, openSpecProposal, openSpecTasks } from '../../src/seed/exports/openSpec';
import { outlineOf } from '../../src/seed/exports/outline';
import { specKitSpec } from '../../src/seed/exports/specKit';
import { howToTag } from '../../src/verify/naming';
import { EXPIRY, PAYMENTS, seedOf, seedWith } from './samples';

const FORMATS = {
  markdown: markdownBrief,
  request: buildRequest,
  'spec-kit': (seed) => specKitSpec(outlineOf(seed), '001-payments'),
  kiro: (seed) => kiroRequirements(outlineOf(seed)),
  openspec: (seed) =>
    openSpecProposal(outlineOf(seed), 'payments') + openSpecDelta(outlineOf(seed), 'payments'),
};
const seed = seedOf(PAYMENTS);
const STATED = [
  seed.goal,
  'Card numbers are never stored',
  'Refunds',
  'a charge succeeds',
  'the order is marked paid',
  ...seed.acceptance_criteria.slice(1).map((each) => each.description),
];

describe.each(Object.entries(FORMATS))('%s', (_, write) => {
  test('loses nothing, and gives away no check', () => {
    for (const text of [...STATED, 'payment.amount', 'Prices are in euros', 'Which provider'])
      expect(write(seed)).toContain(text);
    expect(write(seed)).not.toMatch(/checks\/|order is paid/);
  });

  test('passes on the principles, which say how the work is judged', () => {
    expect(write(seedWith({ evaluation_principles: ['Name each test after its criterion'] }))).toContain(
      'Name each test',
    );
  });

  test('keeps a long requirement whole', () => {
    const long = `${'Every loan is kept. '.repeat(60)}Even the last.`;
    for (const key of ['constraints', 'acceptance_criteria'])
      expect(write(seedWith({ [key]: [long] }))).toContain(long);
  });

  test('leaves out what was deleted by hand, though the trace still has it', () => {
    const edited = seedOf(PAYMENTS.replace(/ {2}- description: A declined.*\n.*\n/, ''));
    expect(write(edited)).not.toContain('declined');
  });

  test('lets no text become a heading, a link or HTML', () => {
    const text = '# A\n## B <img src=x> [c](command:d)';
    const written = write(seedWith({ goal: text, constraints: [text], acceptance_criteria: [text] }));
    expect(written).not.toMatch(/^(- |\d\. )?#+ [AB] |(?<!\\)<img|(?<!\\)\]\(/m);
  });

  test('says each criterion once, with its tag, and makes nothing up', () => {
    const written = write(seedOf(EXPIRY));
    for (const words of ['its token gets 401', 'never expires']) expect(written.split(words)).toHaveLength(2);
    expect(written).toContain('(`ac1bbbbb`)');
    expect(written).not.toMatch(/…|As a user|feature is (built|used)|criteria hold, as/);
  });
});

// prettier-ignore
test.each([
  ['spec-kit', ['# Feature Specification: Card Payments', '**Created**: 2026-01-02', '## User Scenarios & Testing *(mandatory)*', '### User Story 1 - Card Payments (Priority: P1)', '**Why this priority**: ', '**Independent Test**: ', '1. **When** a charge succeeds, **Then** the order is marked paid', '### Edge Cases', '## Requirements *(mandatory)*', '### Functional Requirements', '- **FR-001**:', '### Key Entities', '## Success Criteria *(mandatory)*', '### Measurable Outcomes', '- **SC-001**:', '## Assumptions']],
  ['kiro', ['# Requirements Document', '## Introduction', '## Glossary', '## Requirements', '### Requirement 1: ', '**User Story:** ', '#### Acceptance Criteria', '1. WHEN a charge succeeds, THE System SHALL ']],
  ['openspec', ['## Why', '## What Changes', '## Impact', '## Purpose', '## ADDED Requirements', '### Requirement: ', '#### Scenario: ', '- **WHEN** a charge succeeds', '- **THEN** the order is marked paid']],
])('%s has the lines that its tool looks for, in order', (format, starts) => {
  const lines = FORMATS[format](seed).split('\n');
  const places = starts.map((start) => lines.findIndex((line) => line.startsWith(start)));
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
});

test.each([
  ['a < 5, snake_case, C:\\data, 2 * 3 & a|b', 'a < 5, snake_case, C:\\data, 2 * 3 & a|b'],
  ['`List<T>` and List<T>', '`List<T>` and List\\<T>'],
  ['\\`<b>`', '\\\\`<b>`'],
  ['`<b>', '\\`\\<b>'],
  ['1. first', '1\\. first'],
])('%s is escaped only where Markdown would act on it', (text, escaped) => {
  expect(inline(text)).toBe(escaped);
});

test('non-goals are known however they were typed', () => {
  const typed = seedOf(PAYMENTS.replaceAll('Out of scope', 'Out of Scope') + 'non_goals: [Gift cards]\n');
  expect(outlineOf(typed).nonGoals).toEqual(['Refunds', 'Gift cards']);
});

test('the brief is a short page in which nothing stands twice', () => {
  const expiry = seedOf(EXPIRY);
  expect(markdownBrief(expiry)).toBe(`# Expire idle clients

Delete a client that has been idle for longer than its period.

## How it works today

- Deleting a client also closes its streams. (\`api/client.go:3\`)
- Last use is stamped only on requests. (\`auth.go:1\`)

## Requirements

- An open stream counts as use.

## Non-goals

- Warning the owner first

## Left to the builder

- How often the sweep runs, as appropriate

## Acceptance criteria

1. When a client is idle past its period, its token gets 401. (\`ac1bbbbb\`)
2. A client with a period of 0 never expires. (\`ac2ccccc\`)

## Tasks

1. \`model.go\`: Add the period
2. \`api/client.go\`: Add the sweep
3. ${howToTag(expiry)}
`);
});

test('tasks.md has the places in order, then a test for each tag', () => {
  const outline = outlineOf(seedOf(EXPIRY));
  expect(kiroTasks(outline)).toMatch(
    /\[ ] 1\. `model.go`.*\n- \[ ] 2\. .*client.go.*\n- \[ ] 3\. .*`ac1bbbbb`\n {2}- _Requirements: 1\.1_/,
  );
  expect(openSpecTasks(outline)).toMatch(/\[ ] 1\.1 `model.go`.*\[ ] 2\.2 Test criterion 2.*`ac2ccccc`/s);
});

test('the brief of a seed of release 0.1 leaves out what any scan would show, and names no file twice', () => {
  const brief = markdownBrief(seedOf(readFileSync('test/fixtures/version-1/seed.yaml', 'utf8')));
  expect(brief).not.toContain('Language: JavaScript');
  expect(brief.match(/src\/auth\.js/g)).toHaveLength(1);
  // Its commands look for tests by name, so this principle is the builder's only hint.
  expect(brief).toMatch(/## Principles\n\n- Each criterion has a test whose name[^\n]*\n(\n|$)/);
});

test('a thin seed gets no cut heading, no bare path as a task, and each label of its stack once', () => {
  const thin = seedWith({
    goal: 'Track loans of books',
    ontology_schema: { name: 'Track loans of…', description: 'Lending' },
    brownfield_context: {
      context_references: [{ path: 'loans.py', role: 'primary' }],
      existing_dependencies: ['Language: Python', 'Language: Go', 'Framework: Django'],
    },
  });
  expect(markdownBrief(thin).split('\n\n')).toEqual([
    '# Track loans of books',
    '## How it works today',
    '- Language: Python, Go; Framework: Django',
    '## Tasks',
    '1. Change `loans.py`\n',
  ]);
});
