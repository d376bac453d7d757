import * as z from 'zod';
import { Score } from '../../ambiguity/score';
import { LaneAdvice } from '../../interview/ledger/advice';
import { Surface } from '../../session/reply';
import { Usage } from '../../session/usage';
import { Evidence } from '../../workspace/evidence';
import { Change, Edit } from '../changes/change';
import { Reading, Report } from '../changes/report';
import { Answer, WonderQuestion } from '../changes/wonder';
import { Result } from '../lineage/results';
import { Plan } from './plan';

export const LOG_FORMAT = { format: 'ouroboros-evolution', version: 2 } as const;

export const Header = z.object({ lineage: z.string() });
export type Header = z.infer<typeof Header>;

const CheckedResult = Result.extend({ output: z.string() });
/** A result with the end of the command's output, which stays in the log. */
export type CheckedResult = z.infer<typeof CheckedResult>;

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

/** What the user typed that was no answer, and the reply to it. The prompt stays open. */
const Aside = z.object({ said: z.string(), reply: z.string(), evidence: z.array(Evidence) });
export type Aside = z.infer<typeof Aside>;

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** No event approves a command or names a program, since a repository could bring a log with it. */
export const EvolutionEvent = z.discriminatedUnion('type', [
  /** `nonce` makes the ids of this run's seeds. `after` is the round on that seed which the run follows. */
  event('started', { seed: z.string(), after: z.string().optional(), plan: Plan, nonce: z.string() }),
  event('replanned', { plan: Plan }),
  event('riskAccepted', {}),
  event('buildHandedOver', {}),
  event('built', { by: z.string().optional() }),
  event('evaluated', { findings: z.array(CheckedResult) }),
  event('evaluationSkipped', {}),
  event('buildRead', { reading: Reading, reports: z.array(Report) }),
  event('reportSettled', { report: Report }),
  event('wondered', {
    author: z.string(),
    questions: z.array(WonderQuestion),
    unasked: z.number(),
    tensions: z.array(z.string()),
  }),
  /** Prose, which is yet to be understood. */
  event('typed', { text: z.string(), via: Surface }),
  event('repliedAside', { aside: Aside }),
  event('answered', { answer: Answer }),
  event('reflected', { changes: z.array(Change) }),
  event('editToggled', { editing: z.boolean() }),
  event('reviewed', { verdict: Verdict }),
  /** `basis` identifies what was rated. */
  event('scored', { score: Score, basis: z.string() }),
  event('seedWritten', { path: z.string() }),
  event('roundRecorded', { round: z.string() }),
  event('ended', { note: z.string().optional() }),

  event('taskFailed', { failure: Failure }),
  event('retried', {}),
  event('budgetRenewed', {}),
  event('modelDeclined', {}),
  event('modelUsed', { usage: Usage }),
  event('lateralReviewGiven', { seed: z.string(), lanes: z.array(LaneAdvice) }),
]);
export type EvolutionEvent = z.infer<typeof EvolutionEvent>;
