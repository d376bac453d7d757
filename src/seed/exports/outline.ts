import { type Scenario, scenarioIn } from '../../language/scenarioWords';
import { oneLine } from '../../text/phrases';
import { howToTag } from '../../verify/naming';
import { tagsOf } from '../../verify/tags';
import type { Staleness } from '../files/staleness';
import { constraintsByKind } from '../nonGoals';
import type { Seed } from '../schema';
import { titleOf } from '../titleOf';
import { traceOf } from '../traceOf';
import { codeOutlineOf, gist } from './codeOutline';
import { code, inline } from './markdown';

export interface OutlinedCriterion {
  text: string;
  /** Its test tag, as inline code. */
  tag: string | undefined;
  /** Absent where the criterion names no trigger. None is made up. */
  scenario: Scenario | undefined;
  isCheckedByPerson: boolean;
}

/**
 * What a builder is told, as lines of Markdown. It holds no command and no assertion, which would
 * invite a builder to satisfy the check instead of the criterion.
 */
export type Outline = ReturnType<typeof outlineOf>;

/** Every seed of ours has these, so they tell a builder nothing about this one. */
const STOCK_PRINCIPLES = ['correctness', 'constraints', 'restraint', 'fit'];

/** Requirements come from the seed's own lists and never from its trace, so what was deleted stays deleted. */
export function outlineOf(seed: Seed, staleness?: Staleness) {
  const trace = traceOf(seed);
  const traced = (kind: string) =>
    trace?.entries.filter((entry) => entry.kind === kind).map(({ text }) => text) ?? [];
  const lines = (texts: string[]) => [...new Set(texts.map(inline))].filter(Boolean);
  const { degraded, unresolved_slots } = seed.metadata;
  const questions = seed.open_questions ?? traced('open-question');
  const { requirements, nonGoals, leftToBuilder } = constraintsByKind(seed);
  const said = new Set(
    [seed.goal, ...seed.acceptance_criteria.map(({ description }) => description)].map(gist),
  );
  const { facts, background, places } = codeOutlineOf(seed, staleness);
  return {
    title: inline(wholeTitleOf(seed)),
    goal: inline(seed.goal),
    createdOn: seed.metadata.created_at?.slice(0, 10),
    draftNotice: degraded ? 'This is a draft. Settle its open questions before you build on them.' : '',
    today: [...facts.flatMap(({ line, isProposal }) => (isProposal ? [] : line)), ...background],
    proposals: facts.flatMap(({ line, isProposal }) => (isProposal ? line : [])),
    places,
    requirements: lines(requirements.filter((text) => !said.has(gist(text)))),
    nonGoals: lines(nonGoals),
    leftToBuilder: lines(leftToBuilder),
    criteria: criteriaOf(seed),
    howToTag: howToTag(seed) ?? '',
    terms: seed.ontology_schema.fields.map(
      (field) =>
        `**${inline(field.name)}** (${inline(field.type)}${field.required ? '' : ', optional'}): ${inline(field.description)}`,
    ),
    principles: lines(
      seed.evaluation_principles
        .filter(({ name }) => !trace || !STOCK_PRINCIPLES.includes(name))
        .map(({ description }) => description),
    ),
    assumptions: lines(seed.assumptions ?? traced('assumption')),
    risks: lines(trace?.accepted_risks ?? []),
    openQuestions: lines([
      ...questions,
      ...unresolved_slots.filter((slot) => !questions.some((text) => text.includes(slot))),
    ]),
  };
}

/** A line of a criterion, with its tag behind it. */
export function tagged(line: string, { tag }: OutlinedCriterion): string {
  return tag ? `${line} (${tag})` : line;
}

function criteriaOf(seed: Seed): OutlinedCriterion[] {
  const tags = tagsOf(seed);
  return seed.acceptance_criteria.flatMap(({ description, verify_exemption_reason }, index) => {
    if (description === '') return [];
    const [tag, parts] = [tags[index], scenarioIn(oneLine(description))];
    const isCheckedByPerson = verify_exemption_reason !== undefined;
    return {
      text: inline(description),
      tag: tag && !isCheckedByPerson ? code(tag) : undefined,
      scenario: parts && {
        given: parts.given && inline(parts.given),
        when: inline(parts.when),
        then: inline(parts.then),
      },
      isCheckedByPerson,
    };
  });
}

/** A title that is only the goal cut short would end a heading in mid-sentence. */
function wholeTitleOf(seed: Seed): string {
  const title = titleOf(seed);
  return title.endsWith('…') && gist(seed.goal).startsWith(gist(title.slice(0, -1))) ? seed.goal : title;
}
