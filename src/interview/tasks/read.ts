import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Interviewer, Turn } from '../../interviewers/port';
import { acceptReading } from '../gates/refine';
import { isGrounded, readingOf } from '../ledger/reading';
import type { Answer } from '../log/events';
import type { Conclusion } from './task';

export async function read(turn: Turn, interviewer: Interviewer, answer: Answer): Promise<Conclusion> {
  const { idea } = turn.state.header;
  const usesModel = answer.refine && interviewer !== builtInInterviewer;
  const proposed = usesModel ? await interviewer.read(turn, answer) : [];
  const trusted = isGrounded(proposed, answer, idea);
  const reading = readingOf(trusted ? proposed : await builtInInterviewer.read(turn, answer), answer, idea);
  if (!answer.refine) return (state) => acceptReading(state, answer, reading);

  const notice = `The reading by ${interviewer.name} did not rest on what you wrote, so these are your own words, sorted by rule.`;
  return () => [{ type: 'answerRead', reading: usesModel && !trusted ? { ...reading, notice } : reading }];
}
