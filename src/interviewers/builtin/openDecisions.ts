import type { Dimension } from '../../ambiguity/policy';
import type { OpenDecision } from '../../interview/ledger/agenda';
import { PROTOCOL_CONCERNS } from '../../interview/ledger/concerns';
import { isFactConcern } from '../../interview/ledger/routes';
import type { Round } from '../../interview/log/events';
import { checklistFor } from './checklist/checklistFor';
import type { Planned } from './checklist/ChecklistItem';
import {
  REFERENCE_PREFIX,
  referenceQuestions,
  VAGUE_PREFIX,
  vagueWordQuestions,
} from './checklist/followUps';
import { OPEN_PREFIX } from './checklist/openQuestions';
import { PLACES_CONCERN } from './checklist/placesQuestion';
import { OFFER_CONCERN, setOffer } from './checklist/setOffer';
import { SETS } from './checklist/sets';
import type { Situation } from './Situation';

const OWN_PREFIXES = [
  OPEN_PREFIX,
  OFFER_CONCERN,
  PLACES_CONCERN,
  REFERENCE_PREFIX,
  VAGUE_PREFIX,
  ...SETS.map(({ id }) => `${id}.`),
];

/** The checklist's questions that have not been put to the user, in the order of asking. */
export function unaskedQuestions(situation: Situation): Planned[] {
  const { isAnswered, timesLeftOpen } = situation;
  const isUnasked = ({ question }: Planned) =>
    !isAnswered(question.concern) && timesLeftOpen(question.concern) === 0;
  const checklist = checklistFor(situation).filter(isUnasked);
  // Each answer to a model's or an agent's own question takes the place of one of ours on the same dimension.
  const answeredElsewhere = situation.state.rounds.filter(isFromAnotherInterviewer);
  const displaced = (dimension: Dimension) =>
    checklist
      .filter(({ question }) => question.dimension === dimension)
      .slice(0, answeredElsewhere.filter((round) => round.dimension === dimension).length);
  return [
    ...[...referenceQuestions(situation), ...vagueWordQuestions(situation)].filter(isUnasked),
    ...checklist.filter((planned) => !displaced(planned.question.dimension).includes(planned)),
  ];
}

function isFromAnotherInterviewer({ concern, outcome }: Round): boolean {
  const isOwn = OWN_PREFIXES.some((prefix) => concern.startsWith(prefix));
  const isProtocol = Object.values<string>(PROTOCOL_CONCERNS).includes(concern);
  return outcome === 'answered' && !isOwn && !isProtocol && !isFactConcern(concern);
}

/** Every unasked question keeps the gate shut. One that was left open comes last, and is asked once more if the score needs it. */
export function openDecisions(situation: Situation): OpenDecision[] {
  const { state, isAnswered, timesLeftOpen } = situation;
  const offer = setOffer(situation);
  const decisionOf = ({ question, title }: Planned, weighty: boolean): OpenDecision => {
    const id = question.concern;
    // Agreeing to a set changes what comes next, and the places are not known before the scan.
    const waits =
      (offer !== undefined && id !== state.wantedDecision) || (id === PLACES_CONCERN && !state.survey);
    return { id, title, weighty, ...(!waits && { question }) };
  };
  const leftOpen = checklistFor(situation).filter(
    ({ question: { concern } }) => !isAnswered(concern) && timesLeftOpen(concern) === 1,
  );
  return [
    ...(offer ? [offer] : []),
    ...unaskedQuestions(situation).map((planned) => decisionOf(planned, true)),
    ...leftOpen.map((planned) => decisionOf(planned, false)),
  ];
}
