import { bullets, numbered, page, section } from './markdown';
import { guidance } from './markdownBrief';
import { type Outline, type OutlinedCriterion, tagged } from './outline';
import { tasksOf } from './tasks';

/** `requirements.md` of a Kiro spec. A seed is one story, so it is one requirement with many criteria. */
export function kiroRequirements(outline: Outline): string {
  const statements = [
    ...outline.criteria.map((criterion) => tagged(inEars(criterion), criterion)),
    ...outline.requirements.map(always),
  ];
  return page(
    '# Requirements Document',
    '## Introduction',
    outline.title,
    outline.draftNotice,
    section('### How It Works Today', bullets(outline.today)),
    section('### Out of Scope', bullets(outline.nonGoals)),
    section('### Left to the Builder', bullets(outline.leftToBuilder)),
    section(
      '## Glossary',
      bullets(['**System**: The software that this document specifies', ...outline.terms]),
    ),
    '## Requirements',
    `### Requirement 1: ${outline.title}`,
    `**User Story:** ${outline.goal}`,
    section('#### Acceptance Criteria', numbered(statements)),
    ...guidance(outline),
  );
}

/** The EARS form of what holds without a trigger. The colon lets the sentence stay as it was approved. */
const always = (text: string) => `THE System SHALL ensure: ${text}`;

function inEars({ text, scenario }: OutlinedCriterion): string {
  if (!scenario) return always(text);
  const { given, when, then } = scenario;
  return `${given ? `WHILE ${given}, ` : ''}WHEN ${when}, THE System SHALL ensure: ${then}`;
}

export function kiroTasks(outline: Outline): string {
  const { changes, checks } = tasksOf(outline, (number) => `criterion 1.${number}`);
  const tasks = [...changes, ...checks.map((task, index) => `${task}\n  - _Requirements: 1.${index + 1}_`)];
  return page(
    '# Implementation Plan',
    outline.howToTag,
    bullets(tasks.map((task, index) => `[ ] ${index + 1}. ${task}`)),
  );
}
