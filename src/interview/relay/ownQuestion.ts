import { readAskedQuestion } from '../../language/english/askedQuestions';
import { capitalise, oneLine, shorten, slug } from '../../text/phrases';
import { plainQuestion } from '../gates/text';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Question } from '../ledger/question';
import type { Interview } from '../log/state';

/** A file, or a name in backticks. */
const NAMES_CODE = /`[^`]+`|\w\/[\w.-]+\.[a-z]{1,5}\b/;

/** A question that the calling agent put to the user itself. The user's answer to it is never filed as a mere fact. */
export function ownQuestion(asked: string, state: Interview, records?: Question['records']): Question {
  const line = oneLine(asked.slice(0, 600));
  const { asksFor, subject, asksForWording, asksWhatIsMissing } = readAskedQuestion(line);
  const parts = { text: asked, why: 'The coding agent asked this.' };
  const isRestated =
    records === undefined && (state.phase.name === 'approving' || state.phase.name === 'done');
  if (isRestated && asksForWording)
    return plainQuestion({
      ...parts,
      concern: PROTOCOL_CONCERNS.wording,
      topic: 'Goal',
      records: 'decision',
    });
  if (isRestated && asksWhatIsMissing)
    return plainQuestion({
      ...parts,
      concern: PROTOCOL_CONCERNS.missingScope,
      topic: 'Also in scope',
      records: 'decision',
    });
  const hasReadCode = state.findings.length > 0 || state.rounds.some(({ source }) => source === 'code');
  return plainQuestion({
    ...parts,
    concern:
      state.agenda.find(({ question }) => question?.text === asked)?.id ??
      `agent:${slug(line, 'question')}:${line.length}`,
    topic: subject === undefined ? shorten(line, 200) : capitalise(subject),
    records: records ?? asksFor ?? 'decision',
    ...((hasReadCode || NAMES_CODE.test(line)) && { restsOnCode: true }),
  });
}

/** An agent often puts a line of its own before or after the question that it passes on. */
export function quotes(asked: string, question: string): boolean {
  return oneLine(asked).toLowerCase().includes(oneLine(question).toLowerCase());
}
