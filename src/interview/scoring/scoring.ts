import { milestoneOf, MILESTONES } from '../../ambiguity/formula';
import { blockersOf } from '../../ambiguity/gate';
import { dimensionsOf } from '../../ambiguity/policy';
import { type Ratings, scoreOf } from '../../ambiguity/score';
import { isStalled } from '../../ambiguity/stall';
import { applyAll } from '../log/apply';
import type { InterviewEvent } from '../log/events';
import { type Interview, type Phase, projectTypeOf } from '../log/state';
import { ceilingsOf } from './ceilings';

export interface Opinion {
  ratings: Ratings;
  author: string;
  estimate: boolean;
}

/** Changes only when an entry that counts comes, goes or is revised, when a question is waived, or when someone else rates. */
function basisOf(state: Interview, author: string): string {
  let hash = 0;
  for (const { id, round, supports, kind } of state.ledger) {
    if (!supports && kind !== 'fact') continue;
    for (const character of `${id}.${round ?? ''} `)
      hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  }
  const closed = state.rounds.filter(({ waived }) => waived).length + state.questionSets.length;
  return `${author} ${projectTypeOf(state)} ${hash >>> 0}${closed > 0 ? ` ${closed}` : ''}`;
}

function standingOpinion({ score }: Interview): Opinion | undefined {
  if (!score) return undefined;
  const ratings = Object.fromEntries(
    score.dimensions.map(({ name, rating, justification }) => [name, { clarity: rating, justification }]),
  );
  return { ratings, author: score.author, estimate: score.estimate };
}

/** An unchanged ledger keeps its ratings, so that asking again cannot raise the score. */
export function scoreEvents(state: Interview, fresh: Opinion): InterviewEvent[] {
  const basis = basisOf(state, fresh.author);
  // The checklist's ratings follow from the state, so asking it again cannot raise them.
  const opinion =
    (basis === state.scoreBasis && !fresh.estimate ? standingOpinion(state) : undefined) ?? fresh;
  const score = scoreOf(opinion, ceilingsOf(state, opinion), projectTypeOf(state), state.header.policy);
  const rank = (ambiguity: number) => MILESTONES.indexOf(milestoneOf(ambiguity));
  const bestBefore = state.history.reduce((best, { ambiguity }) => Math.max(best, rank(ambiguity)), 0);
  const review = rank(score.ambiguity) > bestBefore ? [{ type: 'reviewRequested' } as const] : [];
  return [{ type: 'scored', score, basis }, ...review];
}

/** Whether these ratings would pass the threshold and the floors, under the ledger's ceiling. */
export function wouldPass(state: Interview, opinion: Opinion): boolean {
  const { score } = applyAll(state, scoreEvents(state, opinion));
  return blockersOf(score, state.header.policy.threshold, 0).length === 0;
}

/** The standing ratings under the ledger's present ceiling, for when no interviewer is asked. */
export function rescore(state: Interview): InterviewEvent[] {
  const opinion = standingOpinion(state);
  const projectType = projectTypeOf(state);
  if (!opinion || state.scoreBasis === undefined) return [];
  if (dimensionsOf(projectType).some((name) => !opinion.ratings[name])) return [];
  const score = scoreOf(opinion, ceilingsOf(state, opinion), projectType, state.header.policy);
  return [{ type: 'scored', score, basis: state.scoreBasis }];
}

/** The phase that matters, behind any detour or draft. */
export function underlyingPhase(phase: Phase): Phase {
  if ('back' in phase) return underlyingPhase(phase.back);
  return 'unfinished' in phase && phase.unfinished ? underlyingPhase(phase.unfinished) : phase;
}

export function gateBlockers(state: Interview): string[] {
  const openConflicts = underlyingPhase(state.phase).name === 'conflicted' ? 1 : 0;
  const weighty = state.agenda.filter((decision) => decision.weighty).map(({ title }) => title);
  return blockersOf(state.score, state.header.policy.threshold, openConflicts, weighty);
}

export function hasStalled(state: Interview): boolean {
  // Confirming a fact is not a round in which the user could have made progress.
  const answered = state.history.filter(({ round }) => (state.rounds[round]?.source ?? 'user') === 'user');
  const ambiguities = answered.map(({ ambiguity }) => ambiguity);
  return answered.at(-1) === state.history.at(-1) && isStalled(ambiguities) && gateBlockers(state).length > 0;
}
