import { AGENT, BUILT_IN } from '../../interview/log/state';
import type { View } from '../../interview/view/view';
import { shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import type { Report } from '../results';
import { ADVICE, AUDIT, type Lane, PERSONAS } from './lanes';

/** Work that is offered to the calling agent. Its id says all about it, so it outlives a restart with nothing stored. */
export interface Fanout {
  id: string;
  kind: 'advice' | 'audit' | 'lateral';
  correlationKey: string;
  lanes: Lane[];
  /** The prompt that it concerns. A lateral review has none. */
  owner?: { sessionId: string; promptId: string };
}

const OFFERS = {
  advice: 'Optional, once the user has seen the question: advise them with the lanes',
  audit: 'Before the user approves, you can audit the ledger (see ouroboros_session_status) with the lanes',
  lateral: 'Run the lanes',
};

function interviewFanout(kind: 'advice' | 'audit', sessionId: string, promptId: string): Fanout {
  return {
    id: `${kind}-${sessionId.replace('interview_', '')}-${promptId}`,
    kind,
    correlationKey: 'context.lane_id',
    lanes: kind === 'advice' ? ADVICE : AUDIT,
    owner: { sessionId, promptId },
  };
}

export function lateralFanout(personas: readonly string[]): Fanout {
  const lanes = PERSONAS.filter(({ key }) => personas.includes(key));
  const id = ['lateral', ...lanes.map(({ key }) => key)].join('-');
  return { id, kind: 'lateral', correlationKey: 'context.persona', lanes };
}

/** Where a model leads, it runs the lanes itself. */
export function fanoutOn({ id, interviewer, prompt }: View): Fanout | undefined {
  if (interviewer !== BUILT_IN && interviewer !== AGENT) return undefined;
  if (prompt?.kind === 'question') return interviewFanout('advice', id, prompt.id);
  return prompt?.kind === 'restate' ? interviewFanout('audit', id, prompt.id) : undefined;
}

export function fanoutNamed(id: string): Fanout {
  const [kind, ...parts] = id.split('-');
  const fanout =
    kind === 'advice' || kind === 'audit'
      ? interviewFanout(kind, `interview_${parts[0] ?? ''}`, parts[1] ?? '')
      : lateralFanout(parts);
  if (fanout.id === id && fanout.lanes.length > 0) return fanout;
  throw new Problem(
    'no-such-fanout',
    `There is no fan-out "${shorten(id, 60)}". Send the fanout_id of an earlier result.`,
  );
}

export function offerOf({ id, kind, correlationKey, lanes }: Fanout): Report {
  const keys = lanes.map(({ key }) => key).join(', ');
  return {
    text: `${OFFERS[kind]} ${keys}. Send their output to ouroboros_submit_fanout_results with fanout_id "${id}" and correlation_key "${correlationKey}".`,
    fields: {
      fanout_id: id,
      correlation_key: correlationKey,
      // Prompts written for the reference look for it under this name.
      result_correlation_key: correlationKey,
      lanes: lanes.map(({ key, required, brief }) => ({ key, required, brief })),
    },
  };
}
