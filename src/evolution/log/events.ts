import * as z from 'zod';
import { Score } from '../../ambiguity/score';
import { LaneAdvice } from '../../interview/ledger/advice';
import { Surface } from '../../session/reply';
import { Usage } from '../../session/usage';
import { Change, Edit } from '../changes/change';
import { Answer, WonderQuestion } from '../changes/wonder';
import { Result } from '../lineage/results';
import { Plan } from './plan';

export const LOG_FORMAT = { format: 'ouroboros-evolution', version: 1 } as const;

export const Header = z.object({ lineage: z.string() });
export type Header = z.infer<typeof Header>;

const Finding = Result.extend({ output: z.string() });
/** A result with the end of the command's output, which stays in the log. */
export type Finding = z.infer<typeof Finding>;

const Verdict = z.object({
  verdict: z.enum(['accepted', 'edited', 'rejected', 'unreviewed']),
  /** In the user's wording. */
  edit: Edit.optional(),
  via: Surface,
});
export type Verdict = z.infer<typeof Verdict>;

const Failure = z.object({
  /** The code of the Problem. */
  code: z.string(),
  message: z.string(),
  model: z.string().optional(),
  /** What the message is about: the commands that lack approval, or the files that are not committed. */
  items: z.array(z.string()).optional(),
});
export type Failure = z.infer<typeof Failure>;

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** No event approves a command or names a program, since a repository could bring a log with it. */
export const EvolutionEvent = z.discriminatedUnion('type', [
  /** `nonce` makes the ids of this run's seeds. */
  event('started', { seed: z.string(), plan: Plan, nonce: z.string() }),
  event('replanned', { plan: Plan }),
  event('riskAccepted', {}),
  event('buildHandedOver', {}),
  event('built', { by: z.string().optional() }),
  event('evaluated', { findings: z.array(Finding) }),
  event('evaluationSkipped', {}),
  event('wondered', {
    author: z.string(),
    questions: z.array(WonderQuestion),
    unasked: z.number(),
    tensions: z.array(z.string()),
  }),
  event('answered', { answer: Answer }),
  event('reflected', { changes: z.array(Change) }),
  event('editToggled', { editing: z.boolean() }),
  event('reviewed', { verdict: Verdict }),
  /** `basis` identifies what was rated. */
  event('scored', { score: Score, basis: z.string() }),
  event('seedWritten', { path: z.string() }),
  event('ended', { note: z.string().optional() }),

  event('taskFailed', { failure: Failure }),
  event('retried', {}),
  event('budgetRenewed', {}),
  event('modelDeclined', {}),
  event('modelUsed', { usage: Usage }),
  event('lateralReviewGiven', { seed: z.string(), lanes: z.array(LaneAdvice) }),
]);
export type EvolutionEvent = z.infer<typeof EvolutionEvent>;
