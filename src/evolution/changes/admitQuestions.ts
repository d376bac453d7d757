import type { Lineage } from '../lineage/lineage';
import type { Report } from './report';
import { isVetoed, saysTheSame, vetoesOf } from './vetoes';
import { FAILURE_RULE, isClosed, type WonderQuestion } from './wonder';

const MOST_QUESTIONS = 12;

/**
 * The questions to put to the user. One that was answered or dismissed does not come back, and a model
 * cannot close an open one by forgetting it.
 */
export function admitQuestions(
  proposed: readonly WonderQuestion[],
  lineage: Lineage,
  reports: readonly Report[],
): { questions: WonderQuestion[]; unasked: number } {
  const closed = lineage.generations.flatMap(({ record }) => record?.questions ?? []).filter(isClosed);
  const vetoes = vetoesOf(lineage);
  const isRuledOut = ({ options }: WonderQuestion) =>
    options.some(
      ({ recommended, edits = [] }) => recommended && edits.some((edit) => isVetoed(edit, vetoes)),
    );

  // What the user has just settled about a criterion is not asked again as its failure.
  const justSettled = new Set(
    reports
      .filter(({ status }) => status === 'adopted' || status === 'sent-back')
      .map(({ against }) => against?.text),
  );
  const failures = proposed.filter(
    ({ rule, challenges }) => rule === FAILURE_RULE && !challenges.some((text) => justSettled.has(text)),
  );

  const others: WonderQuestion[] = [];
  const knownIds = new Set(closed.map(({ id }) => id));
  const knownByModel: Asked[] = closed.filter(({ rule }) => !rule);
  for (const question of [...stillOpen(lineage, proposed), ...proposed]) {
    if (question.rule === FAILURE_RULE || knownIds.has(question.id) || isRuledOut(question)) continue;
    if (!question.rule && knownByModel.some((other) => isSame(question, other))) continue;
    others.push(question);
    knownIds.add(question.id);
    if (!question.rule) knownByModel.push(question);
  }
  // Failures hold the lineage back whether they are asked about or not, so they leave room for the others.
  const askedFailures = failures.slice(0, Math.max(MOST_QUESTIONS / 2, MOST_QUESTIONS - others.length));
  const room = MOST_QUESTIONS - askedFailures.length;
  return {
    questions: [...askedFailures, ...others.slice(0, room)],
    unasked: Math.max(0, others.length - room),
  };
}

type Asked = Pick<WonderQuestion, 'id' | 'rule' | 'text'>;

/** A rule words all its questions alike, so only their ids tell them apart. */
function isSame(a: Asked, b: Asked): boolean {
  return a.id === b.id || (!a.rule && !b.rule && saysTheSame(a.text, b.text));
}

/** A rule finds its gap again if it is still there, so only a model's questions are carried on. */
function stillOpen({ generations, last }: Lineage, proposed: readonly WonderQuestion[]): WonderQuestion[] {
  const criteria = new Set(last.seed.acceptance_criteria.map(({ description }) => description));
  return (generations.findLast(({ record }) => record)?.record?.questions ?? [])
    .filter(({ status, rule }) => status === 'open' && !rule)
    .filter(({ challenges }) => challenges.length === 0 || challenges.some((text) => criteria.has(text)))
    .map(({ id, topic, text, why, challenges }) => {
      const options = proposed.find((question) => isSame(question, { id, text }))?.options ?? [];
      return { id, topic, text, why, challenges, options, evidence: [] };
    });
}
