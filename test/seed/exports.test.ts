import { describe, expect, test } from 'vitest';
import { briefFromSpec } from '../../src/seed/briefFromSpec';
import { kiroRequirements } from '../../src/seed/exports/kiro';
import { inline } from '../../src/seed/exports/markdown';
import { buildRequest, markdownBrief } from '../../src/seed/exports/markdownBrief';
import { openSpecDelta, openSpecProposal } from '../../src/seed/exports/openSpec';
import { outlineOf } from '../../src/seed/exports/outline';
import { specKitSpec } from '../../src/seed/exports/specKit';
import { PAYMENTS, seedOf, seedWith } from './samples';

const FORMATS = {
  markdown: markdownBrief,
  request: buildRequest,
  'spec-kit': (seed) => specKitSpec(outlineOf(seed), '001-payments'),
  kiro: (seed) => kiroRequirements(outlineOf(seed)),
  openspec: (seed) => openSpecProposal(outlineOf(seed), 'payments') + openSpecDelta(outlineOf(seed)),
};
const seed = seedOf(PAYMENTS);
const STATED = [
  seed.goal,
  'Card numbers are never stored',
  'Refunds',
  ...seed.acceptance_criteria.map((each) => each.description),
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

  test('can start an interview that hears every statement, and none of the scaffolding', () => {
    const brief = briefFromSpec(write(seed));
    for (const text of STATED) expect(brief).toContain(text);
    expect(brief).not.toMatch(
      /\*\*|^#|FR-0|SHALL|MUST|this criterion|this result|rely on this|feature is used|None stated/m,
    );
    expect(brief.match(/A declined charge/g)).toHaveLength(1);
  });
});

// prettier-ignore
test.each([
  ['spec-kit', ['# Feature Specification: Card Payments', '## User Scenarios & Testing *(mandatory)*', '### User Story 1 - When a charge succeeds, the order is marked paid (Priority: P1)', '### Edge Cases', '## Requirements *(mandatory)*', '### Functional Requirements', '- **FR-001**:', '### Key Entities', '## Success Criteria *(mandatory)*', '### Measurable Outcomes', '- **SC-001**:', '## Assumptions']],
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
