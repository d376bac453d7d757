import { words } from '../../language/words';
import { type Interview, modelReadsProse } from '../log/state';
import { PROTOCOL_CONCERNS } from './concerns';
import type { Entry, Statement } from './entry';
import type { Question } from './question';

/** Fewer words, such as "20 MB", mean something only as an answer to the open question. */
const LEAST_WORDS = 3;

/** The earlier line that a typed one takes back, if that was said at another of the checklist's questions. */
export function overruledElsewhere(
  state: Interview,
  question: Question,
  { kind, quote, picked, replaces = [] }: Statement,
): Entry | undefined {
  // To name a thing as left out does answer the question on what is left out.
  if (picked || kind === 'non-goal' || words(quote).length < LEAST_WORDS) return undefined;
  // A model sees for itself what an answer is about.
  if (modelReadsProse(state) || state.agenda.every(({ id }) => id !== question.concern)) return undefined;
  return state.ledger.find(({ id, concern }) => replaces.includes(id) && concern !== question.concern);
}

/** The question that an answer is filed under. One that only takes back earlier lines leaves the open question open. */
export function questionAnsweredBy(
  state: Interview,
  question: Question,
  statements: readonly Statement[],
): Question {
  const lines = statements.filter(({ kind }) => kind !== 'reason');
  if (lines.length === 0 || !lines.every((line) => overruledElsewhere(state, question, line)))
    return question;
  const text = 'What should hold instead of an earlier answer?';
  return { ...question, concern: PROTOCOL_CONCERNS.changeOfMind, topic: '', text, options: [], evidence: [] };
}
