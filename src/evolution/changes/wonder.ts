import * as z from 'zod';
import { Field } from '../../interview/ledger/entry';
import { Surface } from '../../session/reply';
import { Evidence } from '../../workspace/evidence';
import { Edit } from './change';

export const WonderQuestion = z.object({
  /** The same gap has the same id in every generation. */
  id: z.string(),
  /** The rule that found it. Absent when a model asked. */
  rule: z.string().optional(),
  /** A few words that let a short answer stand alone. */
  topic: z.string(),
  text: z.string(),
  why: z.string(),
  /** The descriptions of the criteria that it challenges. With none, it is a gap. */
  challenges: z.array(z.string()),
  /** The field that it is about. */
  field: Field.optional(),
  options: z.array(
    z.object({
      label: z.string(),
      recommended: z.boolean().optional(),
      /** What picking it proposes. Absent when that is for Reflect to work out. */
      edits: z.array(Edit).optional(),
    }),
  ),
  evidence: z.array(Evidence),
});
export type WonderQuestion = z.infer<typeof WonderQuestion>;

export const Answer = z.object({
  status: z.enum(['answered', 'dismissed', 'open']),
  /** The index of the option that was picked. */
  option: z.number().optional(),
  /** As typed. */
  text: z.string().optional(),
  via: Surface,
});
export type Answer = z.infer<typeof Answer>;

/** A question with its answer, which is absent when nobody was asked. */
export interface Exchange {
  question: WonderQuestion;
  answer: Answer | undefined;
}

/** The choice and the note together. */
export function answerText({ question, answer }: Exchange): string {
  return [question.options[answer?.option ?? -1]?.label, answer?.text].filter(Boolean).join('\n');
}

/** A failure is asked about for as long as it lasts. Any other question ends with its answer. */
export const FAILURE_RULE = 'failing-criterion';

export function isClosed({ status, rule }: { status: string; rule?: string | undefined }): boolean {
  return (status === 'answered' || status === 'dismissed') && rule !== FAILURE_RULE;
}

/** Asks what the interview left open. The id of its question ends in that of the trace's entry. */
export const DEFERRED_RULE = 'deferred';
