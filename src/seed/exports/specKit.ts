import { isAboutFailure } from '../../language/scenarioWords';
import { bullets, numbered, page, section } from './markdown';
import { type Outline, type OutlinedCriterion, tagged } from './outline';

const labelled = (prefix: string, lines: string[]) =>
  bullets(lines.map((line, index) => `**${prefix}-${String(index + 1).padStart(3, '0')}**: ${line}`));

/** Under a heading that the template requires. */
const NONE = 'None stated.';

/** `spec.md` of a Spec Kit feature. A seed ranks nothing, so it is one story. Each criterion stands once. */
export function specKitSpec(outline: Outline, feature: string): string {
  const { criteria, title, goal } = outline;
  const failures = criteria.filter(({ text }) => isAboutFailure(text));
  const edgeCases = new Set(failures.length < criteria.length ? failures : []);
  const requirements = [
    ...outline.requirements,
    ...outline.openQuestions.map((text) => `[NEEDS CLARIFICATION: ${text}]`),
  ];
  return page(
    `# Feature Specification: ${title}`,
    `**Feature Branch**: \`${feature}\``,
    outline.createdOn ? `**Created**: ${outline.createdOn}` : '',
    '**Status**: Draft',
    `**Input**: User description: "${goal}"`,
    outline.draftNotice,
    '## User Scenarios & Testing *(mandatory)*',
    `### User Story 1 - ${title} (Priority: P1)`,
    goal === title ? '' : goal,
    '**Why this priority**: It is the only story.',
    `**Independent Test**: ${outline.howToTag || 'Check each scenario and edge case below.'}`,
    '**Acceptance Scenarios**:',
    numbered(criteria.filter((each) => !edgeCases.has(each)).map(scenarioLine)) || NONE,
    section('### Edge Cases', bullets([...edgeCases].map(scenarioLine)) || NONE),
    '## Requirements *(mandatory)*',
    section('### Functional Requirements', labelled('FR', requirements) || NONE),
    section('### Key Entities', bullets(outline.terms)),
    section('### Out of Scope', bullets(outline.nonGoals)),
    section('### Left to the Builder', bullets(outline.leftToBuilder)),
    '## Success Criteria *(mandatory)*',
    section(
      '### Measurable Outcomes',
      criteria.length > 0 ? labelled('SC', ['Every acceptance scenario and edge case above holds.']) : NONE,
    ),
    section(
      '## Assumptions',
      bullets([...outline.assumptions, ...outline.risks.map((risk) => `Accepted risk: ${risk}`)]) || NONE,
    ),
    section('## How It Works Today', bullets(outline.today)),
    section('## Suggested by the Code', bullets(outline.proposals)),
    section('## Places to Change', bullets(outline.places)),
    section('## Principles', bullets(outline.principles)),
  );
}

function scenarioLine(criterion: OutlinedCriterion): string {
  if (!criterion.scenario) return tagged(criterion.text, criterion);
  const { given, when, then } = criterion.scenario;
  return tagged(`${given ? `**Given** ${given}, ` : ''}**When** ${when}, **Then** ${then}`, criterion);
}
