import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Seed } from '../../seed/schema';
import type { Change } from '../changes/change';
import { nameKey } from '../changes/vetoes';
import type { Exchange, WonderQuestion } from '../changes/wonder';
import type { Evolver, Step } from './port';
import { deferredQuestions } from './rules/deferredQuestions';
import { failingCriteria } from './rules/failingCriteria';
import { lateralReview } from './rules/lateralReview';
import { missingFields, missingThings } from './rules/missingFields';
import type { Rule } from './rules/rule';
import { statusValues } from './rules/statusValues';
import { typesInCode } from './rules/typesInCode';
import { uncheckedFeatures } from './rules/uncheckedFeatures';
import { unusedFields } from './rules/unusedFields';

/** These rest on facts and not on English, so they run beside a model too. */
export const FACTUAL_RULES = [failingCriteria, typesInCode, deferredQuestions];
const RULES = [...FACTUAL_RULES, uncheckedFeatures, missingThings, missingFields, statusValues, unusedFields];

export async function questionsBy(rules: readonly Rule[], step: Step): Promise<WonderQuestion[]> {
  const questions: WonderQuestion[] = [];
  for (const rule of rules) {
    for (const { key, ...gap } of await rule.find(step))
      questions.push({ id: `${rule.id}:${key}`, rule: rule.id, challenges: [], evidence: [], ...gap });
  }
  return questions;
}

/** The changes that follow from the answer to a rule's question. Unattended, its recommended option stands in. */
export function changesByRule({ question, answer }: Exchange, seed: Seed, unattended: boolean): Change[] {
  const origin = { reason: reasonFor(question), question: question.id, evidence: question.evidence[0] };
  if (!answer && unattended) {
    const edits = question.options.find(({ recommended }) => recommended)?.edits ?? [];
    return edits.map((edit) => ({ edit, basis: 'rule', ...origin }));
  }
  if (answer?.status !== 'answered') return [];
  const rule = RULES.find(({ id }) => id === question.rule);
  const edits =
    question.options[answer.option ?? -1]?.edits ?? rule?.read?.(answer.text ?? '', question, seed) ?? [];
  return edits.map((edit) => ({ edit, basis: 'answer', ...origin }));
}

/** A rule's question states what it found, and then asks. */
function reasonFor({ text, why }: WonderQuestion): string {
  return /^(.+\.) [^.]+\?$/s.exec(text)?.[1] ?? why.replace(/(?<=\.) .*/s, '');
}

function namesInTwoSpellings({ ontology_schema: { fields } }: Seed): string[] {
  const first = new Map(fields.toReversed().map((field) => [nameKey(field.name), field]));
  return fields.flatMap((field) => {
    const twin = first.get(nameKey(field.name)) ?? field;
    return twin === field
      ? []
      : `${twin.name} (${twin.type}) and ${field.name} (${field.type}) look like one field, listed twice.`;
  });
}

/** Wonders and reflects by rules alone: no model, account or network. */
export const ruleEvolver: Evolver = {
  interviewer: builtInInterviewer,
  wonder: async (step) => ({
    questions: await questionsBy(RULES, step),
    tensions: namesInTwoSpellings(step.lineage.last.seed),
  }),
  reflect: ({ lineage }, { exchanges, unattended }) =>
    Promise.resolve(exchanges.flatMap((exchange) => changesByRule(exchange, lineage.last.seed, unattended))),
  review: lateralReview,
};
