import { bullets, page, paragraphs, section, shortLine } from './markdown';
import { guidance } from './markdownBrief';
import type { Outline } from './outline';

// OpenSpec's strict validation sets these limits. Whatever is cut stands in full further down.
const LONGEST_WHY = 850;
const LONGEST_STATEMENT = 400;

/** `proposal.md` of an OpenSpec change. */
export function openSpecProposal(outline: Outline, capability: string): string {
  const isLong = outline.goal.length > LONGEST_WHY;
  return page(
    section(
      '## Why',
      `This change exists to meet the following goal of its owner. ${shortLine(outline.goal, LONGEST_WHY)}`,
    ),
    section(
      '## What Changes',
      isLong ? outline.goal : '',
      outline.draftNotice,
      bullets(outline.criteria.map(({ text }) => text)) || 'No criterion is stated yet.',
    ),
    section('## Non-goals', bullets(outline.nonGoals)),
    section('## Impact', bullets([`Adds the capability \`${capability}\``, ...outline.context])),
    section('## Terms', bullets(outline.terms)),
    ...guidance(outline),
  );
}

/** The change's `spec.md`: one requirement for each criterion and each constraint. */
export function openSpecDelta(outline: Outline): string {
  const inspected = (text: string, lead: string) => ({
    text,
    title: shortLine(text, 70),
    when: 'the change is reviewed',
    then: text,
    lead,
  });
  const stated = [
    ...outline.criteria.map((criterion) => ({ ...criterion, lead: 'meet this criterion' })),
    ...outline.constraints.map((text) => inspected(text, 'respect this constraint')),
  ];
  // A change must hold a requirement, and a draft may have only its goal.
  const requirements = stated.length > 0 ? stated : [inspected(outline.goal, 'serve this goal')];
  const seen = new Set<string>();
  const unique = (title: string) => {
    // Markdown drops the hashes that close a heading.
    const bare = title.replace(/ #+$/, '');
    let name = bare;
    for (let copy = 2; seen.has(name.toLowerCase()); copy += 1) name = `${bare} (${copy})`;
    seen.add(name.toLowerCase());
    return name;
  };
  return page(
    section('## Purpose', `This capability exists to meet the following goal. ${outline.goal}`),
    '## ADDED Requirements',
    ...requirements.map(({ text, title, when, then, lead }) =>
      paragraphs(
        `### Requirement: ${unique(title)}`,
        `The system SHALL ${lead}: ${shortLine(text, LONGEST_STATEMENT)}`,
        `#### Scenario: ${title}`,
        bullets([
          `**WHEN** ${when ?? 'the feature is used'}`,
          `**THEN** ${text.length > LONGEST_STATEMENT ? text : then}`,
        ]),
      ),
    ),
  );
}
