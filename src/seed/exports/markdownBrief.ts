import type { Staleness } from '../files/staleness';
import type { Seed } from '../schema';
import { bullets, numbered, page, section } from './markdown';
import { type Outline, outlineOf, tagged } from './outline';

const PROPOSALS = '## Suggested by the code';

/** The whole seed for a person or an agent to build from: descriptions, never commands or assertions. */
export function markdownBrief(seed: Seed, staleness?: Staleness): string {
  const outline = outlineOf(seed, staleness);
  const { criteria, places, howToTag } = outline;
  // Writing the tests is the last task. With no place to change there is no list, and the note stands alone.
  const [note, tasks] = places.length > 0 ? ['', [...places, howToTag].filter(Boolean)] : [howToTag, []];
  return page(
    `# ${outline.title}`,
    outline.draftNotice,
    outline.goal === outline.title ? '' : outline.goal,
    section('## How it works today', bullets(outline.today)),
    section('## Requirements', bullets(outline.requirements)),
    section(PROPOSALS, bullets(outline.proposals)),
    section('## Non-goals', bullets(outline.nonGoals)),
    section('## Left to the builder', bullets(outline.leftToBuilder)),
    section('## Acceptance criteria', numbered(criteria.map((each) => tagged(each.text, each))), note),
    section('## Tasks', numbered(tasks)),
    section('## Terms', bullets(outline.terms)),
    ...guidance({ ...outline, proposals: [] }),
  );
}

/** What guides a builder without being a requirement. */
export function guidance({ proposals, principles, assumptions, risks, openQuestions }: Outline): string[] {
  return [
    section(PROPOSALS, bullets(proposals)),
    section('## Principles', bullets(principles)),
    section('## Assumptions', bullets(assumptions)),
    section('## Accepted risks', bullets(risks)),
    section('## Open questions', bullets(openQuestions)),
  ];
}

/** What a coding agent is asked to do with a seed. */
export function buildRequest(seed: Seed, staleness?: Staleness): string {
  return page(
    'Build what this specification describes. Meet every requirement and acceptance criterion, and leave out the non-goals. Ask before you decide an open question.',
    markdownBrief(seed, staleness).trimEnd(),
  );
}
