import { bullets, page, paragraphs, section } from './markdown';
import type { Outline } from './outline';

const labelled = (prefix: string, lines: string[]) =>
  bullets(lines.map((line, index) => `**${prefix}-${String(index + 1).padStart(3, '0')}**: ${line}`));

/** Words that mark a criterion as being about something going wrong. */
const EDGE =
  /\b(?:fail\w*|errors?|invalid|empty|missing|declined|rejected|refused|expired?|duplicate|twice|offline|timeout)\b/i;
const NONE = 'None stated.';

/** `spec.md` of a Spec Kit feature. A seed ranks nothing, so every story has the first priority. */
export function specKitSpec(outline: Outline, feature: string): string {
  const { criteria } = outline;
  const stories = criteria.map(({ text, title, when, then }, index) =>
    paragraphs(
      `### User Story ${index + 1} - ${title} (Priority: P1)`,
      text,
      '**Acceptance Scenarios**:',
      `1. **Given** the feature is built, **When** ${when ?? 'it is used'}, **Then** ${then}`,
    ),
  );
  const texts = criteria.map(({ text }) => text);
  const requirements = [
    ...texts.map((text) => `System MUST meet this criterion: ${text}`),
    ...outline.constraints.map((text) => `System MUST respect this constraint: ${text}`),
    ...outline.openQuestions.map((text) => `[NEEDS CLARIFICATION: ${text}]`),
  ];
  return page(
    `# Feature Specification: ${outline.title}`,
    `**Feature Branch**: \`${feature}\``,
    '**Status**: Draft',
    `**Input**: User description: "${outline.goal}"`,
    outline.draftNotice,
    '## User Scenarios & Testing *(mandatory)*',
    ...stories,
    section('### Edge Cases', bullets(texts.filter((text) => EDGE.test(text))) || NONE),
    '## Requirements *(mandatory)*',
    section('### Functional Requirements', labelled('FR', requirements) || NONE),
    section('### Key Entities', bullets(outline.terms) || NONE),
    section('### Out of Scope', bullets(outline.nonGoals)),
    '## Success Criteria *(mandatory)*',
    section('### Measurable Outcomes', labelled('SC', texts) || NONE),
    section(
      '## Assumptions',
      bullets([...outline.assumptions, ...outline.risks.map((risk) => `Accepted risk: ${risk}`)]) || NONE,
    ),
    section('## Context', bullets(outline.context)),
    section('## Principles', bullets(outline.principles)),
  );
}
