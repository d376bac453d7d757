import type { Interviewer, Turn } from '../../interviewers/port';
import { ADVICE_LANES, type LaneAdvice, REVIEW_LANES } from '../ledger/advice';
import type { Question } from '../ledger/question';
import { type Conclusion, withCheckedEvidence } from './task';

type Kind = 'advice' | 'review';

export async function advise(
  turn: Turn,
  interviewer: Interviewer,
  question: Question,
  kind: Kind,
): Promise<Conclusion> {
  const given = await interviewer.advise(turn, question, kind);
  const lanes = await Promise.all(given.map((lane) => checked(turn, lane)));
  return () => [{ type: 'adviceGiven', kind, lanes }];
}

/** A note whose citation does not hold is dropped whole. */
async function checked(turn: Turn, lane: LaneAdvice): Promise<LaneAdvice> {
  const located = await Promise.all(lane.notes.map((note) => withCheckedEvidence(turn, note)));
  const notes = located.filter(
    (note, at) => note.evidence !== undefined || lane.notes[at]?.evidence === undefined,
  );
  return {
    ...lane,
    notes,
    status: lane.status === 'ran' && notes.length === 0 ? 'found-nothing' : lane.status,
  };
}

/** Advice that fails never interrupts the question. Its lanes show as not run, with the reason. */
export function withoutAdvice(kind: Kind, reason: string): Conclusion {
  const names = kind === 'advice' ? ADVICE_LANES : REVIEW_LANES;
  return () => [
    {
      type: 'adviceGiven',
      kind,
      lanes: names.map((lane) => ({ lane, status: 'not-run', reason, notes: [] })),
    },
  ];
}
