import { isQuestion } from '../../language/closedRules';
import { type Answer, isOpenEnded, takesSeveralOptions, type WonderQuestion } from '../changes/wonder';
import type { EvolutionEvent } from '../log/events';
import { reportsToSettle } from '../log/state';
import type { Hearing } from '../proposers/port';
import type { Performer } from './task';
import { withAdoptions } from './withAdoptions';

const NEEDS_A_CHOICE =
  'Nothing was recorded. Pick what should happen. With "Send it back" your words reach the builder, and with "Adopt it in my own words" they go into the seed.';

/** Works out what the user typed at a question or a report. Only a statement becomes an answer. */
export const listen: Performer = async (work) => {
  const { draft } = work.run;
  const [report] = reportsToSettle(draft);
  const question = report ? undefined : draft.wonder?.questions[draft.answers.length];
  const { text, via } = draft.typed ?? { text: '', via: 'cli' };
  const evolver = await work.evolver();
  const hearing = await evolver.hear(withAdoptions(work), {
    text,
    isQuestion: isQuestion(text),
    asked: report?.text ?? question?.text ?? '',
    why: report ? `If you adopt it, this line is written: ${report.adoption}` : (question?.why ?? ''),
    options: question?.options.map(({ label }) => label) ?? [],
    evidence: report ? [report.evidence] : (question?.evidence ?? []),
  });

  const aside = (reply: string): EvolutionEvent => ({
    type: 'repliedAside',
    aside: { said: text, reply, evidence: hearing.kind === 'question' ? hearing.evidence : [] },
  });
  if (hearing.kind === 'question') return () => [aside(hearing.reply)];
  if (!question) return () => [aside(NEEDS_A_CHOICE)];
  if (hearing.kind === 'options' && hearing.options.length > 1 && !takesSeveralOptions(question))
    return () => [aside('These options cannot hold together. Pick one of them.')];
  return () => [{ type: 'answered', answer: { ...answerFrom(hearing, text, question), via } }];
};

function answerFrom(hearing: Hearing, text: string, question: WonderQuestion): Omit<Answer, 'via'> {
  switch (hearing.kind) {
    case 'statement':
      return { status: 'answered', text };
    case 'options':
      return { status: 'answered', options: hearing.options };
    case 'does-not-apply':
      return { status: 'dismissed', text };
    case 'builder-decides':
      return isOpenEnded(question) ? { status: 'answered', delegated: true } : { status: 'open', text };
    default:
      return { status: 'open', text };
  }
}
