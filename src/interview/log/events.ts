import * as z from 'zod';
import { Dimension, Policy, ProjectType } from '../../ambiguity/policy';
import { Rating, Score } from '../../ambiguity/score';
import { Source, Surface } from '../../session/reply';
import { Usage } from '../../session/usage';
import { Evidence } from '../../workspace/evidence';
import { LookUp } from '../../workspace/lookUp';
import { Survey } from '../../workspace/survey';
import { LaneAdvice, Reference } from '../ledger/advice';
import { OpenDecision, Size } from '../ledger/agenda';
import { CodeFinding } from '../ledger/codeFinding';
import { Entry, Statement, Track } from '../ledger/entry';
import {
  AuditLane,
  Claim,
  Conflict,
  AuditFinding,
  LaneReport,
  Question,
  QuestionSet,
} from '../ledger/question';
import { Spec, SpecDraft } from '../spec/spec';

export const LOG_FORMAT = { format: 'ouroboros-interview', version: 2 } as const;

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
      title: z.string().optional(),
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
  /** It must pass the Refine gate, however plain it is. */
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
  /** Parts of the answer that the user removed or rewrote at the gate. */
  struck: z.array(z.string()).optional(),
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
  topic: z.string().optional(),
  dimension: Dimension.optional(),
  /** The question showed code, so its answer says something about the code. */
  cited: z.boolean().optional(),
  /** The user closed the question with "Does not apply" or "Builder's choice". */
  waived: z.boolean().optional(),
  /** The options that were offered and not picked. They never reach the seed. */
  passedOver: z.array(z.string()).optional(),
});
export type Round = z.infer<typeof Round>;

export const RefineEdit = z.enum(['add-constraint', 'add-non-goal', 'add-context', 'rewrite']);
export type RefineEdit = z.infer<typeof RefineEdit>;

/** A look-up that was sent to a model. The text is not kept, since the same request gives it again. */
export const LoggedLookUp = z.object({
  request: LookUp,
  maxLines: z.number(),
  lines: z.number(),
  files: z.array(z.object({ file: z.string(), from: z.number(), to: z.number() })),
  refused: z.string().optional(),
});
export type LoggedLookUp = z.infer<typeof LoggedLookUp>;

/** What a calling agent supplies in a model's place. Code checks it as it would a model's. */
export const AgentWork = z.object({
  ratings: z.partialRecord(Dimension, Rating).optional(),
  audit: z.array(AuditFinding).optional(),
  spec: SpecDraft.optional(),
});
export type AgentWork = z.infer<typeof AgentWork>;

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
  /** What `undone` returns to. */
  event('undoPointSet', { label: z.string() }),
  event('undone', {}),

  /** With no look-ups, only the repository's map has been sent so far. */
  event('codeRead', { lookUps: z.array(LoggedLookUp) }),
  event('findingsLearnt', { findings: z.array(CodeFinding) }),
  event('studyEnded', { stopped: z.boolean(), notice: z.string().optional() }),
  /** `plannedAtRound` is given where the latest answers are still to be planned for. */
  event('agendaSet', {
    decisions: z.array(OpenDecision),
    size: Size.optional(),
    plannedAtRound: z.number().optional(),
  }),
  event('decisionWanted', { id: z.string() }),
  event('sizeChosen', { size: Size }),
  event('questionSetsChosen', { sets: z.array(QuestionSet) }),
  event('questionPutOff', { question: Question }),
  event('questionBroughtBack', { concern: z.string() }),
  event('askedBack', { question: z.string() }),
  event('answeredBack', { index: z.number(), answer: z.string(), evidence: z.array(Evidence) }),

  event('questionAsked', {
    question: Question,
    notice: z.string().optional(),
    finding: AuditFinding.optional(),
  }),
  event('assumptionsOffered', { question: Question }),
  event('claimRaised', { claim: Claim }),
  event('textRequested', { purpose: Purpose, prefill: z.string() }),
  event('wentBack', {}),
  event('answered', { answer: Answer }),
  event('answerRead', { reading: Reading }),
  /** The text was no answer, so the prompt that it was typed at returns. */
  event('answerSetAside', { notice: z.string().optional() }),
  event('editRequested', { edit: RefineEdit }),
  event('ideaReplaced', { idea: z.string() }),
  event('roundClosed', { round: Round }),
  event('conflictRaised', { conflict: Conflict }),
  event('conflictSettled', { conflict: Conflict, surface: Surface }),
  event('summaryProposed', { summary: z.string() }),
  event('summaryAccepted', { summary: z.string() }),

  event('auditOpened', {}),
  /** `blocking` is the verdict. Version 1 did not log it. */
  event('laneReported', { lane: AuditLane, report: LaneReport, blocking: z.array(AuditFinding).optional() }),
  event('findingDismissed', { finding: AuditFinding, surface: Surface }),
  event('auditPassed', {}),
  event('specWritten', { spec: Spec }),
  /** A whole new one follows. */
  event('specDropped', {}),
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
  event('termExplained', { term: z.string(), explanation: z.string(), failed: z.boolean().optional() }),
  event('referencesAdded', { references: z.array(Reference) }),
  event('referenceRemoved', { label: z.string() }),
  event('secretsMasked', { secrets: z.array(z.object({ placeholder: z.string(), kind: z.string() })) }),
  event('secretUnmasked', { placeholder: z.string(), value: z.string() }),
  event('keptForProject', { text: z.string() }),
  /** From here on the agent leads, even if it supplies nothing but its questions. */
  event('agentSupplied', { work: AgentWork }),
  event('agentAwaited', {}),
  event('agentStoodDown', {}),
  event('driverChanged', { driver: z.enum(['person', 'agent', 'person-for-agent']) }),
]);
export type InterviewEvent = z.infer<typeof InterviewEvent>;
