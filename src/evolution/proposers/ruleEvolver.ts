import type { Change, Edit } from '../changes/change';
import { type Exchange, pickedOptions, type WonderQuestion } from '../changes/wonder';
import { BUILT_IN } from '../lineage/record';
import type { Evolver, Hearing, Step, Typed } from './port';
import { failingCriteria } from './rules/failingCriteria';
import { lateralReview } from './rules/lateralReview';
import { openQuestions } from './rules/openQuestions';
import { staleFacts } from './rules/staleFacts';
import { typesInCode } from './rules/typesInCode';

/** Each rests on a fact that can be checked exactly, so they run beside a model too. */
const RULES = [failingCriteria, openQuestions, typesInCode, staleFacts];

export async function questionsByRule(step: Step): Promise<WonderQuestion[]> {
  const questions: WonderQuestion[] = [];
  for (const rule of RULES) {
    for (const { key, ...gap } of await rule.find(step))
      questions.push({ id: `${rule.id}:${key}`, rule: rule.id, challenges: [], evidence: [], ...gap });
  }
  return questions;
}

/** The changes that the user asked for by a control. Unattended, a rule's recommended option stands in. */
export function plannedChanges(exchange: Exchange, unattended: boolean): Change[] {
  const { question, answer } = exchange;
  const changes = (basis: Change['basis'], edits: Edit[]) =>
    edits.map((edit) => ({
      edit,
      basis,
      reason: question.finding ?? question.text,
      question: question.id,
      evidence: question.evidence[0],
    }));
  if (!answer && unattended)
    return changes('rule', question.options.find(({ recommended }) => recommended)?.edits ?? []);
  if (answer?.status !== 'answered') return [];
  const { wording: text } = answer;
  return changes(
    'answer',
    text === undefined
      ? pickedOptions(exchange).flatMap(({ edits = [] }) => edits)
      : question.challenges.map((criterion) => ({ op: 'revise-criterion', criterion, text })),
  );
}

/** No rule interprets prose. A question gets the reason for the prompt, and the code that matches its words. */
async function hear({ workspace, signal }: Step, { text, isQuestion, why }: Typed): Promise<Hearing> {
  if (!isQuestion) return { kind: 'statement' };
  const places = await workspace.findRelevant(text, { limit: 3, signal });
  const code = places.length > 0 ? ' The code that matches your words is cited below.' : '';
  return {
    kind: 'question',
    reply: `Only a model can answer in its own words. ${why}${code}`,
    evidence: places.map(({ file, line, quote }) => ({ file, line, quote })),
  };
}

const BY_COVERAGE = { clarity: 1, justification: 'Estimated from how many lines the seed has on it.' };

/** Wonders and reflects by rules alone: no model, account or network. */
export const ruleEvolver: Evolver = {
  name: BUILT_IN,
  estimates: true,
  wonder: async (step) => ({ questions: await questionsByRule(step), tensions: [] }),
  hear,
  reflect: (_, { exchanges, unattended }) =>
    Promise.resolve({
      changes: exchanges.flatMap((exchange) => plannedChanges(exchange, unattended)),
      needNoChange: [],
    }),
  rate: (_, __, dimensions) =>
    Promise.resolve(Object.fromEntries(dimensions.map((name) => [name, BY_COVERAGE]))),
  review: lateralReview,
};
