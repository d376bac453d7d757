import type { Turn } from '../../interviewers/port';
import { englishNamesIn } from '../../language/korean/codeNames';
import { messageOf } from '../../text/problem';
import type { Survey } from '../../workspace/survey';
import { autoConfirm, enterRules } from '../ledger/routes';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import { rescore } from '../scoring/scoring';
import type { Conclusion } from './task';

/** A large monorepo repeats its facts for every package, and the log need not. */
const MOST_FACTS = 150;
const QUERY_LENGTH = 4000;

async function surveyOf(
  { state, workspace, signal }: Turn,
  onProgress: (message: string) => void,
): Promise<Survey> {
  const { projectType, facts, notices } = await workspace.scan({ signal, onProgress });
  const idea = state.header.idea.slice(0, QUERY_LENGTH);
  const places = await workspace.findRelevant(`${idea} ${englishNamesIn(idea).join(' ')}`.trim(), { signal });
  const rules = await workspace.findRules(idea, { signal });
  const known = facts.filter(({ kind }) => kind !== 'package');
  const kept = known.filter((fact, at) => at < MOST_FACTS || fact.kind === 'auth');
  return { projectType, facts: kept, notices, places, rules };
}

/** What an interview goes on with when the workspace was not read. Brownfield asks the more of it. */
export function withoutScan(reason: string): Conclusion {
  const notices = [
    { message: `The workspace was not read, so the interview knows nothing of the code. ${reason}` },
  ];
  return () => [
    { type: 'scanned', survey: { projectType: 'brownfield', facts: [], notices, places: [], rules: [] } },
  ];
}

export async function scan(turn: Turn, onProgress: (message: string) => void): Promise<Conclusion> {
  try {
    const scanned: InterviewEvent = { type: 'scanned', survey: await surveyOf(turn, onProgress) };
    return (state) => {
      const confirmed = [scanned, ...autoConfirm(applyAll(state, [scanned]))];
      const events = [...confirmed, ...enterRules(applyAll(state, confirmed))];
      return [...events, ...rescore(applyAll(state, events))];
    };
  } catch (error) {
    return withoutScan(messageOf(error));
  }
}
