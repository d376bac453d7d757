import { isQuestion, saysDoesNotApply } from '../../language/closedRules';
import { isShrug } from '../../language/substance';
import type { Surface } from '../../session/reply';
import { slug } from '../../text/phrases';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import { findingsLearnt } from '../ledger/learn';
import { leaveOpen, recordAnswer, waive } from '../ledger/record';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import { type Interview, promptIdOf } from '../log/state';
import type { Contribution, OwnAnswer } from './amendment';
import { decide, together } from './decide';
import type { Decision } from './gate';

type Named<Type> = Extract<Contribution, { type: Type }>;

const OWN_DECISION = 'agent-decision:';

/** What a stock interviewer had left to ask is none of the agent's business. */
function takeLead({ agent }: Interview): InterviewEvent[] {
  return agent
    ? []
    : [
        { type: 'agentSupplied', work: {} },
        { type: 'agendaSet', decisions: [] },
      ];
}

export function askOwnQuestion(
  state: Interview,
  { question, reply, leads }: Named<'ask'>,
  surface: Surface,
): Decision {
  const asked: InterviewEvent[] = [...(leads ? takeLead(state) : []), { type: 'questionAsked', question }];
  const after = applyAll(state, asked);
  return together(asked, reply ? decide(after, { ...reply, promptId: promptIdOf(after) }, surface) : []);
}

function ownAnswerEvents(
  state: Interview,
  { question, text, choice, statements }: OwnAnswer,
  surface: Surface,
): InterviewEvent[] {
  const answer = text || (choice ?? '');
  // A call that is sent again records nothing twice.
  if (state.rounds.some((round) => round.question === question.text && round.answer === answer)) return [];
  if (choice === 'delegate') return waive(state, question, 'delegate', answer, surface);
  if (choice === 'skip' || saysDoesNotApply(text)) return waive(state, question, 'skip', answer, surface);
  if (choice === 'later' || isShrug(text) || (isQuestion(text) && statements.length < 2))
    return leaveOpen(state, question, answer, surface);
  // The agent holds the conversation, so the trace records that it, and no person, passed the answer through Refine.
  return recordAnswer(state, { question, replaces: [], answer, statements, surface, refinedOn: surface });
}

/** Records a batch whole, so that a conflict in its first answer cannot lose the rest. */
export function takeAgentWork(
  before: Interview,
  { findings, answers, decisions, work }: Named<'lead'>,
  surface: Surface,
): Decision {
  const events = [...takeLead(before), ...findingsLearnt(before, findings)];
  let state = applyAll(before, events);
  const { plannedAtRound = state.rounds.length } = state;
  for (const answer of answers) {
    const recorded = ownAnswerEvents(state, answer, surface);
    events.push(...recorded);
    state = applyAll(state, recorded);
  }
  // Its last list is out of date once it sends answers or a specification. The audit's questions stay.
  if (decisions || answers.length > 0 || work.spec) {
    const own = (decisions ?? []).map((title) => ({
      id: OWN_DECISION + slug(title, 'open'),
      title,
      weighty: true,
    }));
    const others = state.agenda.filter(({ id }) => !id.startsWith(OWN_DECISION));
    events.push({ type: 'agendaSet', decisions: [...others, ...own], plannedAtRound });
  }
  // Lines that the user has edited at the review are theirs, so then only what they lack is taken from a new specification.
  const isEdited = state.rounds.some(({ concern }) => concern === PROTOCOL_CONCERNS.edits);
  if (work.spec && !isEdited) events.push({ type: 'specDropped' });
  return [...events, { type: 'agentSupplied', work }, { type: 'turnEnded' }];
}
