import { bullets, page, paragraphs, section } from './markdown';
import { guidance } from './markdownBrief';
import { type Outline, type OutlinedCriterion, tagged } from './outline';
import { tasksOf } from './tasks';

/** OpenSpec's strict validation wants a reason of this many characters. */
const SHORTEST_REASON = 50;
const LONGEST_REASON = 1000;

function reasonFor({ goal }: Outline, capability: string): string {
  const pointer = `The scenarios of \`${capability}\` say what this change must do.`;
  if (goal.length > LONGEST_REASON) return pointer;
  return goal.length < SHORTEST_REASON ? paragraphs(goal, pointer) : goal;
}

/** `proposal.md` of an OpenSpec change. */
export function openSpecProposal(outline: Outline, capability: string): string {
  return page(
    section('## Why', reasonFor(outline, capability)),
    section(
      '## What Changes',
      outline.goal.length > LONGEST_REASON ? outline.goal : '',
      outline.draftNotice,
      bullets([`Adds the capability \`${capability}\``, ...outline.requirements]),
    ),
    section('## Non-goals', bullets(outline.nonGoals)),
    section('## Left to the builder', bullets(outline.leftToBuilder)),
    section('## Impact', bullets(outline.places) || 'No existing code is named.'),
    section('## How it works today', bullets(outline.today)),
    section('## Terms', bullets(outline.terms)),
    ...guidance(outline),
  );
}

/** The change's `spec.md`: one requirement, with a scenario for each criterion and one for the constraints. */
export function openSpecDelta(outline: Outline, capability: string): string {
  const { criteria, requirements, goal } = outline;
  // A requirement must hold a scenario, and a draft may have only its goal.
  const always = requirements.length + criteria.length > 0 ? requirements : [goal];
  return page(
    section('## Purpose', reasonFor(outline, capability)),
    '## ADDED Requirements',
    `### Requirement: ${outline.title}`,
    'The system SHALL behave as each of these scenarios says.',
    ...criteria.map((criterion, index) =>
      section(tagged(`#### Scenario: Criterion ${index + 1}`, criterion), bullets(stepsOf(criterion))),
    ),
    section(
      '#### Scenario: At all times',
      bullets(always.map((text, index) => `**${index === 0 ? 'THEN' : 'AND'}** ${text}`)),
    ),
  );
}

function stepsOf({ text, scenario }: OutlinedCriterion): string[] {
  if (!scenario) return [`**THEN** ${text}`];
  const { given, when, then } = scenario;
  return [...(given ? [`**GIVEN** ${given}`] : []), `**WHEN** ${when}`, `**THEN** ${then}`];
}

export function openSpecTasks(outline: Outline): string {
  const { changes, checks } = tasksOf(outline, (number) => `criterion ${number}`);
  const boxes = (group: number, tasks: string[]) =>
    bullets(tasks.map((task, index) => `[ ] ${group}.${index + 1} ${task}`));
  return page(
    section('## 1. Implementation', boxes(1, changes)),
    section('## 2. Verification', outline.howToTag, boxes(2, checks)),
  );
}
