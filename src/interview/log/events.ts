import * as z from 'zod';
import { Policy, ProjectType } from '../../ambiguity/policy';
import { Score } from '../../ambiguity/score';
import { Source, Surface } from '../../session/reply';
import { Usage } from '../../session/usage';
import { Survey } from '../../workspace/survey';
import { LaneAdvice, Reference } from '../ledger/advice';
import { Entry, Statement, Track } from '../ledger/entry';
import { AuditLane, Claim, Conflict, Finding, LaneReport, Question } from '../ledger/question';

export const LOG_FORMAT = { format: 'ouroboros-interview', version: 1 } as const;

/** The first line of a log. */
export const Header = z.object({
  id: z.string(),
  createdAt: z.string(),
  idea: z.string(),
  surface: Surface,
  policy: Policy,
  /** The seed that this interview revises, as it stood at the start. */
  parent: z
    .object({
      path: z.string(),
      text: z.string(),
      goal: z.string(),
      lastRound: z.number(),
      lastEntryNumber: z.number(),
    })
    .optional(),
});
export type Header = z.infer<typeof Header>;

/** What a text is for. It may take the place of earlier entries. */
export const Purpose = z.object({ question: Question, replaces: z.array(z.string()) });
export type Purpose = z.infer<typeof Purpose>;

/** The user's words on their way to the ledger. */
export const Answer = Purpose.extend({
  /** As typed. */
  text: z.string(),
  /** What a choice picked beside the text records. */
  picked: z.array(Statement),
  surface: Surface,
  /** Whether it must pass the Refine gate. */
  refine: z.boolean(),
});
export type Answer = z.infer<typeof Answer>;

/** An answer as the Refine gate shows it. */
export const Reading = z.object({
  statements: z.array(Statement),
  /** Parts of the answer that no statement carries. */
  leftOut: z.array(z.string()),
  /** Texts added at the gate, as typed. */
  additions: z.array(z.string()),
  notice: z.string().optional(),
});
export type Reading = z.infer<typeof Reading>;

export const Round = z.object({
  /** 0 is the idea. */
  number: z.number(),
  concern: z.string(),
  track: Track,
  question: z.string(),
  /** Word for word. */
  answer: z.string(),
  /** `open` when it was deferred, shrugged at or only assumed. */
  outcome: z.enum(['answered', 'open']),
  source: Source,
  surface: Surface,
  reasons: z.array(z.string()),
  /** The surface that accepted it at the Refine gate. */
  refinedOn: Surface.optional(),
});
export type Round = z.infer<typeof Round>;

export const RefineEdit = z.enum(['add-constraint', 'add-non-goal', 'add-context', 'rewrite']);
export type RefineEdit = z.infer<typeof RefineEdit>;

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

export const InterviewEvent = z.discriminatedUnion('type', [
  event('scanned', { survey: Survey }),
  event('projectTypeSet', { projectType: ProjectType }),
  event('ledgerChanged', { added: z.array(Entry), removed: z.array(z.string()) }),
  event('factDisputed', { concern: z.string() }),
  /** `basis` identifies the ledger that was rated. */
  event('scored', { score: Score, basis: z.string() }),
  event('turnEnded', {}),

  event('questionAsked', { question: Question, notice: z.string().optional(), finding: Finding.optional() }),
  event('assumptionsOffered', { question: Question }),
  event('claimRaised', { claim: Claim }),
  event('textRequested', { purpose: Purpose, prefill: z.string() }),
  event('wentBack', {}),
  event('answered', { answer: Answer }),
  event('answerRead', { reading: Reading }),
  event('editRequested', { edit: RefineEdit }),
  event('ideaReplaced', { idea: z.string() }),
  event('roundClosed', { round: Round }),
  event('conflictRaised', { conflict: Conflict }),
  event('conflictSettled', { conflict: Conflict, surface: Surface }),
  event('summaryProposed', { summary: z.string() }),
  event('summaryAccepted', { summary: z.string() }),

  event('auditOpened', {}),
  event('laneReported', { lane: AuditLane, report: LaneReport }),
  event('findingDismissed', { finding: Finding, surface: Surface }),
  event('auditPassed', {}),
  event('restated', { goal: z.string(), notice: z.string().optional() }),
  event('approved', { goal: z.string(), surface: Surface }),
  event('finishRequested', {}),
  event('draftRequested', { surface: Surface }),
  event('seedWritten', {
    path: z.string(),
    seedId: z.string(),
    draft: z.boolean(),
    notice: z.string().optional(),
  }),
  event('reopened', {}),

  event('taskFailed', { message: z.string(), model: z.string().optional() }),
  event('modelDeclined', { model: z.string() }),
  event('interviewerChanged', { name: z.string() }),
  event('modelRestored', {}),
  event('modelUsed', { usage: Usage }),

  event('adviceRequested', {}),
  event('reviewRequested', {}),
  event('adviceGiven', { kind: z.enum(['advice', 'review']), lanes: z.array(LaneAdvice) }),
  event('termsAdded', { terms: z.array(z.string()) }),
  event('termExplained', { term: z.string(), explanation: z.string() }),
  event('referencesAdded', { references: z.array(Reference) }),
  event('driverChanged', { driver: z.enum(['person', 'agent', 'person-for-agent']) }),
]);
export type InterviewEvent = z.infer<typeof InterviewEvent>;
