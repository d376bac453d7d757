import { capitalise, oneLine, shorten } from '../../text/phrases';
import { allConstraints, isNonGoal } from '../nonGoals';
import type { Seed } from '../schema';
import { NON_GOAL_PREFIX } from '../trace';
import { traceOf } from '../traceOf';
import { code, inline } from './markdown';

/** A criterion in the shapes that the formats ask for. Nothing is added to what it says. */
interface Scenario {
  text: string;
  title: string;
  /** Absent where the criterion names no trigger. */
  when: string | undefined;
  then: string;
}

/**
 * What a builder is told, as lines of Markdown. It holds no command and no assertion, which would
 * invite a builder to satisfy the check instead of the criterion.
 */
export type Outline = ReturnType<typeof outlineOf>;

/** Requirements come from the seed's own lists and never from its trace, so what was deleted stays deleted. */
export function outlineOf(seed: Seed) {
  const trace = traceOf(seed);
  const traced = (kind: string) =>
    trace?.entries.filter((entry) => entry.kind === kind).map(({ text }) => text) ?? [];
  const lines = (texts: string[]) => [...new Set(texts.map(inline))].filter(Boolean);
  const { context_references, existing_patterns, existing_dependencies } = seed.brownfield_context;
  const { name, fields } = seed.ontology_schema;
  const { degraded, unresolved_slots } = seed.metadata;
  const questions = traced('open-question');
  return {
    title: inline(capitalise(name.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})|_/gu, ' '))),
    goal: inline(seed.goal),
    draftNotice: degraded ? 'This is a draft. Settle its open questions before you build on them.' : '',
    context: [
      ...lines(existing_patterns),
      // Ours say what they are ("Framework: Express"), and the reference's are bare names.
      ...lines(existing_dependencies.map((text) => (text.includes(': ') ? text : `Depends on ${text}`))),
      ...context_references.map(({ path, summary }) =>
        summary ? `${code(path)}: ${inline(summary)}` : code(path),
      ),
    ],
    constraints: lines(seed.constraints.filter((text) => !isNonGoal(text))),
    nonGoals: lines(
      allConstraints(seed)
        .filter(isNonGoal)
        .map((text) => text.slice(NON_GOAL_PREFIX.length)),
    ),
    criteria: seed.acceptance_criteria
      .map(({ description }) => description)
      .filter(Boolean)
      .map(scenarioOf),
    terms: fields.map(
      (field) =>
        `**${inline(field.name)}** (${inline(field.type)}${field.required ? '' : ', optional'}): ${inline(field.description)}`,
    ),
    principles: lines(seed.evaluation_principles.map(({ description }) => description)),
    assumptions: lines(traced('assumption')),
    risks: lines(trace?.accepted_risks ?? []),
    openQuestions: lines([
      ...questions,
      ...unresolved_slots.filter((slot) => !questions.some((text) => text.includes(slot))),
    ]),
  };
}

const TRIGGER_FIRST = [
  /^(?:when|whenever|if|once) (?<when>.+?),? then (?<then>.+)$/i,
  /^(?:when|whenever|if|once) (?<when>[^,]+), (?<then>[^,]+)$/i,
];

function scenarioOf(description: string): Scenario {
  const sentence = oneLine(description).replace(/\.$/, '');
  const parts = TRIGGER_FIRST.map((pattern) => pattern.exec(sentence)?.groups).find(Boolean);
  return {
    text: inline(description),
    title: inline(shorten(sentence, 70)),
    when: parts?.['when'] && inline(parts['when']),
    then: inline(parts?.['then'] ?? sentence),
  };
}
