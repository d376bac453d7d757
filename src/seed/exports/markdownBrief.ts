import type { Seed } from '../schema';
import { bullets, numbered, page, section } from './markdown';
import { type Outline, outlineOf } from './outline';

/** The whole seed for a person or an agent to build from: descriptions, never commands or assertions. */
export function markdownBrief(seed: Seed): string {
  const outline = outlineOf(seed);
  return page(
    `# ${outline.title}`,
    outline.draftNotice,
    section('## Goal', outline.goal),
    section('## Context', bullets(outline.context)),
    section('## Constraints', bullets(outline.constraints)),
    section('## Non-goals', bullets(outline.nonGoals)),
    section('## Acceptance criteria', numbered(outline.criteria.map(({ text }) => text))),
    section('## Terms', bullets(outline.terms)),
    ...guidance(outline),
  );
}

/** What guides a builder without being a requirement. */
export function guidance({ principles, assumptions, risks, openQuestions }: Outline): string[] {
  return [
    section('## Principles', bullets(principles)),
    section('## Assumptions', bullets(assumptions)),
    section('## Accepted risks', bullets(risks)),
    section('## Open questions', bullets(openQuestions)),
  ];
}

/** What a coding agent is asked to do with a seed. */
export function buildRequest(seed: Seed): string {
  return page(
    'Build what this specification describes. Meet every acceptance criterion, respect every constraint, and leave out the non-goals. Ask before you decide an open question.',
    markdownBrief(seed).trimEnd(),
  );
}
