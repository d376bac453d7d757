import { PROTOCOL_CONCERNS } from '../../../interview/ledger/concerns';
import type { Question } from '../../../interview/ledger/question';
import { demandsSomething, isOrder, isWholeSentence } from '../../../language/briefs';
import { isNegative } from '../../../language/grounding';
import { isShrug } from '../../../language/substance';
import { words } from '../../../language/words';
import { yesOrNo } from '../../../language/yesOrNo';
import { asksForDescription } from '../checklist/openQuestions';
import type { Passage } from './Passage';

export type Asked = Pick<Question, 'concern' | 'topic' | 'text' | 'records' | 'dimension' | 'track'>;

/** Fewer words only name something, as "a flag" does. */
const LEAST_WORDS = { inSentence: 3, inDescription: 6 };

/** Fits the passages of an answer to its question, so that each can be read by someone who never saw the question. */
export function asAnswerTo(question: Asked, passages: Passage[]): Passage[] {
  if (passages.every(({ isCode }) => isCode))
    return passages.map((code) => ({ ...code, section: undefined, parent: code.parent || question.topic }));

  const fitted: Passage[] = [];
  for (const passage of passages) {
    const last = fitted.at(-1);
    const section =
      passage.section ?? (last && sectionAfterOpening(passage, question)) ?? sectionOf(passage, question);
    if (last && passage.continues && !section && !last.section && keepsParagraphs(question)) {
      last.text += ` ${passage.text}`;
      last.end = passage.end;
    } else fitted.push({ ...passage, section });
  }
  return fitted.map((passage, at) => ({
    ...passage,
    parent: passage.parent || labelFor(passage, at === 0, question),
  }));
}

/**
 * A criterion often takes several sentences: what is set up, what is done, and what is seen.
 * A sentence after a non-goal may name another or say what is wanted instead, and only beside the first is it clear which.
 */
function keepsParagraphs({ records }: Asked): boolean {
  return records === 'criterion' || records === 'non-goal';
}

/** Asked what is left out, "Login must keep working" is no non-goal. */
function sectionOf({ text, parent }: Passage, { records }: Asked): Passage['section'] {
  const saysWhatHolds = demandsSomething(text) || (isOrder(text) && !isNegative(text));
  return records === 'non-goal' && parent === '' && saysWhatHolds ? 'constraint' : undefined;
}

/** After an answer has begun, a shrug at some detail requires nothing, and a whole sentence leaves nothing out. */
function sectionAfterOpening(
  { text, parent, isListed, isCode }: Passage,
  { records }: Asked,
): Passage['section'] {
  if (parent !== '' || isListed === true || isCode === true) return undefined;
  if (words(text).length >= LEAST_WORDS.inSentence && isShrug(text)) return 'reason';
  return records === 'non-goal' && isWholeSentence(text) ? 'constraint' : undefined;
}

/** "Stripe" and "the JSON output" mean something only beside the topic that was asked about. */
function labelFor({ section, text, isListed }: Passage, isFirst: boolean, question: Asked): string {
  const { concern, records } = question;
  if (section === undefined ? records === 'non-goal' : section !== 'requirement') return '';
  if (yesOrNo(text)) return question.text;
  const length = text.split(' ', LEAST_WORDS.inDescription).length;
  const answersDirectly = isFirst || isListed === true || length < LEAST_WORDS.inSentence;
  const isCorrection = Object.values<string>(PROTOCOL_CONCERNS).includes(concern);
  // Asked what must stay, "The way errors are shown" has a verb, and still means nothing alone.
  const standsAlone =
    records === 'constraint'
      ? isOrder(text) || (isWholeSentence(text) && demandsSomething(text))
      : isWholeSentence(text) || (asksForDescription(concern) && length === LEAST_WORDS.inDescription);
  return answersDirectly && !isCorrection && !standsAlone ? question.topic : '';
}
