import { createHash } from 'node:crypto';
import * as z from 'zod';
import { homeOf } from '../../interview/ledger/entry';
import type { Option, Question } from '../../interview/ledger/question';
import type { Interview } from '../../interview/log/state';
import { restsOn } from '../../language/grounding';
import { words } from '../../language/words';
import { capitalise, shorten } from '../../text/phrases';
import { withoutInventedLinks } from './links';
import { line, list } from './shapes';

const Choice = z.object({ label: line(100), recommended: z.boolean().catch(false) });

/** What every task that proposes a question asks for, the question first so that it can stream. */
export const QUESTION_SHAPE = {
  question: line(240),
  why: line(160),
  // Weak models often give bare labels.
  options: list(
    z.preprocess((choice) => (typeof choice === 'string' ? { label: choice } : choice), Choice),
    4,
    2,
  ),
  topic: line(40),
  answerKind: z.enum(['decision', 'output', 'constraint', 'non-goal', 'criterion', 'fact']).catch('decision'),
};
export type Proposed = z.infer<z.ZodObject<typeof QUESTION_SHAPE>>;

export const QUESTION_RULES = `question: one or two plain sentences on one topic.
why: what goes wrong if it stays open.
options: two to four concrete answers that differ and stand alone, at most one recommended. No "other" or "not sure".
topic: two to four words from the question.
answerKind: output is what it produces or stores, criterion a result that a test could check, fact what the code does today, non-goal when every option names a thing to leave out.`;

const LONGEST = { question: 500, why: 300, label: 200, topic: 120 };

export function isUsable({ question }: Proposed): boolean {
  return words(question).length > 0 && question.length <= LONGEST.question;
}

export const hasChoices = ({ options }: Question): boolean => options.length >= 2;

/** Every question takes free text, and offers "I don't know" and "Decide later" by itself. */
const NO_ANSWER =
  /^(other|something else|not sure|unsure|i don['’]t know|decide later|none of (these|the above))\W*(please specify\W*)?$/i;

/** The same text always gives the same id. */
export function concernFor(prefix: string, text: string): string {
  return `${prefix}.${createHash('sha256').update(words(text).join(' ')).digest('hex').slice(0, 10)}`;
}

/** No option has `records`, and the topic must be in the question: the ledger gets only words that the user saw. */
export function questionFrom(proposed: Proposed, concern: string, state: Interview): Question {
  const shown = (text: string, length: number) => shorten(withoutInventedLinks(text, state), length);
  const text = shown(proposed.question, LONGEST.question);
  const records = proposed.answerKind === 'output' ? 'decision' : proposed.answerKind;
  // A weak model offers lines of the ledger as choices.
  const isEntryId = (label: string) => state.ledger.some(({ id, kind }) => label.startsWith(`${id} ${kind}`));
  const options: Option[] = [];
  for (const choice of proposed.options) {
    const label = shown(choice.label, LONGEST.label);
    if (words(label).length === 0 || NO_ANSWER.test(label) || isEntryId(label)) continue;
    if (options.some((other) => other.label.toLowerCase() === label.toLowerCase())) continue;
    const recommended = choice.recommended && !options.some((other) => other.recommended);
    options.push({ label, ...(recommended && { recommended }) });
  }
  return {
    concern,
    topic: capitalise(
      shown(isFrom(text, proposed.topic) ? proposed.topic : text.replace(/[?？]$/, ''), LONGEST.topic),
    ),
    ...homeOf(records, { dimension: 'goal', track: proposed.answerKind === 'output' ? 'outputs' : 'scope' }),
    records,
    text,
    why: shown(proposed.why, LONGEST.why),
    options,
    evidence: [],
  };
}

function isFrom(question: string, topic: string): boolean {
  // Some languages attach particles to a word, so a part of one counts too.
  const isPartOf = (word: string) => question.toLowerCase().includes(word);
  return words(topic).length > 0 && words(topic).every((word) => isPartOf(word) || restsOn(word, question));
}
