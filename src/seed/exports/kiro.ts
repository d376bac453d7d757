import { bullets, numbered, page, paragraphs, section } from './markdown';
import { guidance } from './markdownBrief';
import type { Outline } from './outline';

/** `requirements.md` of a Kiro spec. */
export function kiroRequirements(outline: Outline): string {
  const requirements = [
    ...outline.criteria.map(({ text, title, when, then }) => ({
      title,
      story: `As a user, I want to rely on this: ${text}`,
      criteria: [`WHEN ${when ?? 'the feature is used'}, THE System SHALL give this result: ${then}`],
    })),
    {
      title: 'Constraints',
      story:
        'As the owner of the project, I want its constraints kept, so that the result fits where it is used.',
      criteria: outline.constraints.map(
        (text) => `WHEN the feature is used, THE System SHALL respect this constraint: ${text}`,
      ),
    },
  ].filter(({ criteria }) => criteria.length > 0);

  return page(
    '# Requirements Document',
    '## Introduction',
    outline.goal,
    outline.draftNotice,
    section('### Context', bullets(outline.context)),
    section('### Out of Scope', bullets(outline.nonGoals)),
    section(
      '## Glossary',
      bullets([`**System**: ${outline.title}, as this document describes it`, ...outline.terms]),
    ),
    '## Requirements',
    ...requirements.map(({ title, story, criteria }, index) =>
      paragraphs(
        `### Requirement ${index + 1}: ${title}`,
        `**User Story:** ${story}`,
        '#### Acceptance Criteria',
        numbered(criteria),
      ),
    ),
    ...guidance(outline),
  );
}
