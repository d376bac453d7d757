import type { Change } from '../changes/change';
import type { Report } from '../changes/report';
import type { WonderQuestion } from '../changes/wonder';
import type { Failure } from './events';
import { reportsToSettle, type Run } from './state';

/** In these the engine works. In every other phase it waits for a person. */
export type TaskName =
  'building' | 'evaluating' | 'reading' | 'wondering' | 'listening' | 'reflecting' | 'writing';

export type Phase =
  | { name: TaskName; isTask: true }
  | { name: 'waiting' }
  | { name: 'settling'; report: Report }
  | { name: 'asking'; question: WonderQuestion }
  | { name: 'reviewing'; change: Change }
  | { name: 'failed'; failure: Failure };

/** The first step of the generation that is not done. */
export function phaseOf({ plan, draft, failure }: Run): Phase {
  const task = (name: TaskName) => ({ name, isTask: true }) as const;
  if (failure) return { name: 'failed', failure };
  if (draft.typed) return task('listening');
  if (!draft.built && plan.work === 'agent' && !draft.handedOver) return task('building');
  if (!draft.built && (plan.work === 'agent' || plan.work === 'manual')) return { name: 'waiting' };
  if (!draft.evaluation && plan.work !== 'none') return task('evaluating');
  if (!draft.read) return task('reading');
  const [report] = reportsToSettle(draft);
  if (report && plan.review) return { name: 'settling', report };
  if (!draft.wonder) return task('wondering');
  const question = draft.wonder.questions[draft.answers.length];
  if (question && plan.review) return { name: 'asking', question };
  if (!draft.changes) return task('reflecting');
  const change = draft.changes[draft.verdicts.length];
  if (change && plan.review) return { name: 'reviewing', change };
  return task('writing');
}
