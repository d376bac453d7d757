import { builtInInterviewer } from '../../interviewers/builtin/builtInInterviewer';
import type { Interviewer, Turn } from '../../interviewers/port';
import { shrugsAt, unclearPointer } from '../gates/question';
import { acceptReading } from '../gates/refine';
import { replaceableBy } from '../gates/refineLines';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import type { Question } from '../ledger/question';
import { checkedStatements, isEchoOf, readingOf } from '../ledger/reading';
import { leaveOpen, statementsOf, waive } from '../ledger/record';
import type { Understanding } from '../ledger/understanding';
import type { Answer, InterviewEvent } from '../log/events';
import type { Interview } from '../log/state';
import type { Conclusion } from './task';

/** With no model, an answer that has this share of an earlier line's words may be a change of mind. */
const LIKELY_REPLACES = 0.6;

/** Works out what a typed text means, and sends it on to Refine or straight to the ledger. */
export async function read(turn: Turn, leader: Interviewer, given: Answer): Promise<Conclusion> {
  const isIdea = given.question.concern === PROTOCOL_CONCERNS.idea;
  // A short idea needs no reading, and a brief in lines is read by its structure.
  const asksModel =
    leader !== builtInInterviewer && !(isIdea && (!given.refine || given.text.includes('\n')));
  const understood: Understanding = asksModel ? await leader.read(turn, given) : { statements: [] };
  const changedPicks = labelsAt(given.question, understood.changes ?? []).filter((label) =>
    given.picked.some(({ quote }) => quote === label),
  );
  const statements = checkedStatements(understood.statements, given, turn.state, changedPicks);
  const answer = withPicks(
    given,
    understood.picks ?? [],
    statements.length > 0 ? (understood.changes ?? []) : [],
  );
  const asks = understood.asks && !isIdea ? understood.asks : undefined;
  const askedBack: InterviewEvent[] = asks ? [{ type: 'askedBack', question: asks }] : [];

  const statesNothing = statements.every(({ kind }) => kind === 'reason') && answer.picked.length === 0;
  const other = statesNothing && !isIdea ? asNoStatement(answer, { ...understood, asks }) : undefined;
  if (other) return (state) => [...askedBack, ...other(state)];

  const addsNothing = asks !== undefined || shrugsAt(answer.question, answer.text);
  const wasOnlyPointer =
    answer.picked.length > given.picked.length || (answer.picked.length > 0 && addsNothing);
  const isUnderstood = statements.length > 0 || wasOnlyPointer;
  const lines = isUnderstood ? statements : (await builtInInterviewer.read(turn, answer)).statements;
  const plain = readingOf(lines, answer, [
    asks ?? '',
    wasOnlyPointer && statements.length === 0 ? answer.text : '',
  ]);
  const strayed = statements.some(({ text }) =>
    understood.statements.every((proposed) => proposed.text !== text),
  );
  const fellBack = asksModel && (!isUnderstood || strayed);
  const notice = `The reading by ${leader.name} did not rest on what you wrote, so these are your own words.`;
  // The built-in reader drops only markup and boilerplate.
  const reading = { ...plain, ...(!isUnderstood && { leftOut: [] }), ...(fellBack && { notice }) };

  const isAlike = ({ entry, share }: ReturnType<typeof replaceableBy>[number]) =>
    entry.round !== 0 && share >= LIKELY_REPLACES;
  const mayReplace =
    !isUnderstood &&
    answer.question.records !== 'criterion' &&
    replaceableBy(turn.state, answer).some(isAlike);
  const skipsRefine = !answer.refine && (isIdea || (isEchoOf(answer, reading) && !mayReplace));
  if (skipsRefine) return (state) => [...acceptReading(state, answer, reading), ...askedBack];
  return () => [{ type: 'answered', answer }, { type: 'answerRead', reading }, ...askedBack];
}

function labelsAt({ options }: Question, indexes: number[]): string[] {
  return options.filter((_, at) => indexes.includes(at)).map(({ label }) => label);
}

function withPicks(answer: Answer, picks: number[], changes: number[]): Answer {
  const { question, picked } = answer;
  const pointedAt = question.options.filter(
    ({ label }) => labelsAt(question, picks).includes(label) && picked.every(({ quote }) => quote !== label),
  );
  const all = [...picked, ...pointedAt.flatMap((option) => statementsOf(question, option))];
  // The user must see that an option has given way to their note.
  return {
    ...answer,
    picked: all.filter(({ quote }) => !labelsAt(question, changes).includes(quote)),
    refine: answer.refine || changes.length > 0,
  };
}

/** Only a statement can become a requirement. Undefined when the text may well be one. */
function asNoStatement(
  { question, text, surface, replaces }: Answer,
  { asks, stance }: Understanding,
): Conclusion | undefined {
  const setAside =
    (notice?: string): Conclusion =>
    () => [{ type: 'answerSetAside', notice }];
  if (asks) return setAside();
  if (stance === 'unclear') return setAside(unclearPointer(question, text));
  // A correction that says nothing is shown at Refine, since closing its question would leave the old line standing.
  if (replaces.length > 0) return undefined;
  if (stance === 'does-not-apply') return (state: Interview) => waive(state, question, 'skip', text, surface);
  if (stance === 'builders-choice')
    return (state: Interview) => waive(state, question, 'delegate', text, surface);
  return stance === 'undecided' || shrugsAt(question, text)
    ? (state) => leaveOpen(state, question, text, surface)
    : undefined;
}
