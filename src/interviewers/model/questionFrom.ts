import { createHash } from 'node:crypto';
import * as z from 'zod';
import { homeOf } from '../../interview/ledger/entry';
import type { Option, Question } from '../../interview/ledger/question';
import { type Interview, projectTypeOf } from '../../interview/log/state';
import { isQuestion } from '../../language/closedRules';
import { isNoOption } from '../../language/noOption';
import { words } from '../../language/words';
import { capitalise, shorten } from '../../text/phrases';
import { Citation } from './citation';
import { withoutInventedLinks } from './links';
import { line, list } from './shapes';

const Choice = z.object({ label: line(260), recommended: z.boolean().catch(false) });

const QUESTION_SHAPE = {
  question: line(400),
  why: line(200),
  about: z.enum(['behaviour', 'limits', 'proof']).catch('behaviour'),
  multiple: z.boolean().catch(false),
  // Weak models often give bare labels.
  options: list(
    z.preprocess((choice) => (typeof choice === 'string' ? { label: choice } : choice), Choice),
    4,
  ),
  evidence: list(Citation, 2),
};
export type Proposed = z.infer<z.ZodObject<typeof QUESTION_SHAPE>>;

/** What every task that proposes a question asks for. A new project has no code to cite. */
export function questionShape(state: Interview): typeof QUESTION_SHAPE {
  const none = z
    .array(Citation)
    .meta({ maxItems: 0 })
    .catch([])
    .transform((): Proposed['evidence'] => []);
  return projectTypeOf(state) === 'brownfield' ? QUESTION_SHAPE : { ...QUESTION_SHAPE, evidence: none };
}

/** Past these, a model is running on. */
const LONGEST = { question: 800, why: 400, label: 520 };
/** A shorter option, such as "Stripe", needs its topic in front of it to stand alone. */
const WORDS_OF_A_SENTENCE = 5;
const RECORDS = { behaviour: 'decision', limits: 'constraint', proof: 'criterion' } as const;

export function isUsable({ question }: Proposed): boolean {
  // A weak model may send an id or a run of digits. A single word can still be a question.
  const spelt = words(question).filter((word) => !/\d/.test(word));
  return spelt.length > (isQuestion(question) ? 0 : 1) && question.length <= LONGEST.question;
}

/** The same text always gives the same id. */
export function concernFor(prefix: string, text: string): string {
  return `${prefix}.${createHash('sha256').update(words(text).join(' ')).digest('hex').slice(0, 10)}`;
}

/** Picking an option records its own words, and never a non-goal: only the user's sentence can say that. */
export function questionFrom(
  proposed: Proposed,
  { id, title }: { id: string; title: string },
  state: Interview,
): Question {
  const shown = (text: string, length: number) => shorten(withoutInventedLinks(text, state), length);
  const records = RECORDS[proposed.about];
  // A weak model offers lines of the ledger as choices.
  const isEntry = (label: string) =>
    state.ledger.some((entry) => label.startsWith(`${entry.id} ${entry.kind}`));
  const options: Option[] = [];
  for (const choice of proposed.options) {
    const label = shown(choice.label, LONGEST.label);
    if (words(label).length === 0 || isNoOption(label) || isEntry(label)) continue;
    if (options.some((other) => other.label.toLowerCase() === label.toLowerCase())) continue;
    const recommended = choice.recommended && !options.some((other) => other.recommended);
    const standsAlone = words(label).length >= WORDS_OF_A_SENTENCE;
    options.push({
      label,
      ...(recommended && { recommended }),
      ...(standsAlone && { records: [{ kind: records, text: label }] }),
    });
  }
  return {
    concern: id,
    topic: capitalise(title),
    ...homeOf(records, { dimension: 'goal', track: 'scope' }),
    records,
    text: shown(proposed.question, LONGEST.question),
    why: shown(proposed.why, LONGEST.why),
    options,
    ...(proposed.multiple && options.length > 1 && { multiple: true }),
    evidence: proposed.evidence,
  };
}
