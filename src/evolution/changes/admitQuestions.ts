import type { Lineage } from '../lineage/lineage';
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
): { questions: WonderQuestion[]; unasked: number } {
  const closed = lineage.generations.flatMap(({ record }) => record?.questions ?? []).filter(isClosed);
  const vetoes = vetoesOf(lineage);
  const isRuledOut = ({ options }: WonderQuestion) =>
    options.some(
      ({ recommended, edits = [] }) => recommended && edits.some((edit) => isVetoed(edit, vetoes)),
    );

  const questions = proposed.filter(({ rule }) => rule === FAILURE_RULE);
  for (const question of [...stillOpen(lineage, proposed), ...proposed]) {
    const isKnown = (other: Asked) => isSame(question, other);
    if (!closed.some(isKnown) && !questions.some(isKnown) && !isRuledOut(question)) questions.push(question);
  }
  return {
    questions: questions.slice(0, MOST_QUESTIONS),
    unasked: Math.max(0, questions.length - MOST_QUESTIONS),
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
