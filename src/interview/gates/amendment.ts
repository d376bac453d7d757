import * as z from 'zod';
import { ProjectType } from '../../ambiguity/policy';
import { Reply } from '../../session/reply';
import { LaneAdvice, Reference } from '../ledger/advice';
import { Size } from '../ledger/agenda';
import { ReportedFinding } from '../ledger/codeFinding';
import { Statement } from '../ledger/entry';
import { AuditLane, LaneReport, Question, QuestionSet } from '../ledger/question';
import { AgentWork } from '../log/events';

/** What a person can do at any time, whatever the prompt. */
export const Amendment = z.discriminatedUnion('type', [
  /** Without a text, the next prompt asks for one. On a fact, this is "That's wrong". */
  z.object({
    type: z.literal('revise-entry'),
    id: z.string(),
    text: z.string().optional(),
    keepSecrets: z.boolean().optional(),
  }),
  z.object({ type: z.literal('revise-round'), round: z.number(), text: z.string().optional() }),
  z.object({ type: z.literal('remove-entry'), id: z.string() }),
  /** Turns a fact into a constraint, or an assumption into a decision. */
  z.object({ type: z.literal('adopt-entry'), id: z.string() }),
  z.object({ type: z.literal('set-project-type'), projectType: ProjectType }),
  /** Takes back the last answer, edit or removal. */
  z.object({ type: z.literal('undo') }),
  /** Puts a question to the interviewer, whatever its punctuation. The open prompt stays open. */
  z.object({ type: z.literal('ask-back'), text: z.string() }),
  /** Asks one of the open decisions next. */
  z.object({ type: z.literal('take-decision'), id: z.string() }),
  z.object({ type: z.literal('set-size'), size: Size }),
  /** The built-in interviewer's sets of questions. An empty list drops them all. */
  z.object({ type: z.literal('set-question-sets'), sets: z.array(QuestionSet) }),
  /** Adds a requirement to the project's kept decisions. The id is an entry's, or a line's at the review. */
  z.object({ type: z.literal('keep-for-project'), id: z.string() }),
  /** Puts back what was taken for a secret. Only the process that masked it still knows it. */
  z.object({ type: z.literal('unmask'), placeholder: z.string() }),
  z.object({ type: z.literal('remove-reference'), label: z.string() }),
  /** Adding a term whose explanation failed tries it again. */
  z.object({ type: z.literal('add-terms'), terms: z.array(z.string()) }),
  z.object({ type: z.literal('add-references'), references: z.array(Reference) }),
  /** Also tries advice that failed again. */
  z.object({ type: z.literal('request-advice') }),
  /** Settles the open question with the advice's draft, as a marked assumption. */
  z.object({ type: z.literal('assume-draft') }),
  /** Goes on after a draft or a seed was written. */
  z.object({ type: z.literal('reopen') }),
  /** Undoes "Continue with the built-in interviewer", retries a failed task, and restarts a running one. */
  z.object({ type: z.literal('use-model') }),
  /** While a person has taken over, an agent's replies are refused. */
  z.object({ type: z.literal('take-over') }),
  z.object({ type: z.literal('hand-back') }),
]);
export type Amendment = z.infer<typeof Amendment>;

/** A question that a calling agent put to the user, with their answer and its reading. */
export const OwnAnswer = z.object({
  question: Question,
  text: z.string(),
  choice: z.enum(['skip', 'delegate', 'later']).optional(),
  statements: z.array(Statement),
});
export type OwnAnswer = z.infer<typeof OwnAnswer>;

/** What a calling agent may add. None of it can lift a gate. */
export const Contribution = z.discriminatedUnion('type', [
  /**
   * Puts the caller's own question in place of the open one, and reopens a finished interview. With `reply`, both are
   * recorded or neither is. With `leads`, no stock question follows.
   */
  z.object({
    type: z.literal('ask'),
    question: Question,
    reply: Reply.omit({ promptId: true }).optional(),
    leads: z.boolean().optional(),
  }),
  /** The caller's own questions with the user's answers, and what it supplies in a model's place. It leads from then on. */
  z.object({
    type: z.literal('lead'),
    findings: z.array(ReportedFinding),
    answers: z.array(OwnAnswer),
    /** The titles of the decisions that it has still to ask. */
    decisions: z.array(z.string()).optional(),
    work: AgentWork,
  }),
  z.object({ type: z.literal('advise'), promptId: z.string(), lanes: z.array(LaneAdvice) }),
  /** Further findings for the standing audit. A blocking one withdraws the restatement. */
  z.object({ type: z.literal('audit'), reports: z.partialRecord(AuditLane, LaneReport) }),
]);
export type Contribution = z.infer<typeof Contribution>;
