import type { Prompt } from '../../session/prompt';
import { missingLanes } from '../gates/audit';
import { promptOf } from '../gates/decide';
import type { AdviceMode } from '../ledger/advice';
import type { AuditLane } from '../ledger/question';
import { hasStudied, type Interview } from '../log/state';

type Work =
  | { kind: 'scan' | 'read' | 'plan' | 'replan' | 'compose' | 'write' | 'advice' | 'review' }
  | { kind: 'answer'; index: number }
  | { kind: 'audit'; lane: AuditLane }
  | { kind: 'explain'; term: string };

/** A task's result counts only while `nextStep` still gives its key. */
export type Task = Work & { key: string };

/** All that should be happening in a state. Resuming an interview is just calling this again. */
export function nextStep(
  state: Interview,
  advice: AdviceMode,
): { prompt: Prompt | undefined; tasks: Task[] } {
  const unexplained = state.glossary.filter(({ explanation }) => explanation === undefined);
  // A plan begins by reading the code, and is a new task once that is done.
  const turn = `${state.step}:${state.modelChanges}:${String(state.phase.name === 'planning' && hasStudied(state))}`;
  const tasks: Task[] = [
    ...(state.survey ? [] : [{ kind: 'scan', key: `scan:${state.header.idea}` } as const]),
    ...phaseWork(state).map((work) => ({ ...work, key: `${Object.values(work).join(':')}:${turn}` })),
    ...(isPlanOutdated(state) ? [{ kind: 'replan', key: `replan:${turn}` } as const] : []),
    ...state.askedBack.flatMap(({ answer }, index) =>
      answer === undefined ? ({ kind: 'answer', index, key: `answer:${index}` } as const) : [],
    ),
    ...adviceTasks(state, advice),
    ...unexplained.map(({ term }) => ({ kind: 'explain', term, key: `explain:${term}` }) as const),
  ];
  return { prompt: promptOf(state), tasks };
}

/** A queued question was shown at once, so the score and the agenda have yet to take in the answer before it. */
function isPlanOutdated({ phase, plannedAtRound, rounds }: Interview): boolean {
  const isWaiting = phase.name === 'asking' || phase.name === 'confirming';
  return isWaiting && plannedAtRound !== undefined && plannedAtRound < rounds.length;
}

function phaseWork(state: Interview): Work[] {
  switch (state.phase.name) {
    case 'reading':
      return [{ kind: 'read' }];
    case 'planning':
      return [{ kind: 'plan' }];
    case 'auditing':
      return missingLanes(state).map((lane) => ({ kind: 'audit', lane }));
    case 'restating':
      return [{ kind: 'compose' }];
    case 'writing':
      return [{ kind: 'write' }];
    default:
      return [];
  }
}

function adviceTasks(state: Interview, mode: AdviceMode): Task[] {
  if (!('question' in state.phase)) return [];
  const question = `${state.rounds.length}:${state.phase.question.concern}`;
  const wanted = {
    advice: state.advice === 'wanted' || (mode === 'automatic' && state.advice === undefined),
    review: state.review === 'wanted' && mode !== 'off',
  };
  return (['advice', 'review'] as const)
    .filter((kind) => wanted[kind])
    .map((kind) => ({ kind, key: `${kind}:${question}` }));
}
