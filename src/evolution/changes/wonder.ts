import * as z from 'zod';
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
  /** What a rule found, as the reason for the change that follows. */
  finding: z.string().optional(),
  /** What Verify said. It may quote a test's output, so it is neither committed nor sent to a model. */
  detail: z.string().optional(),
  options: z.array(
    z.object({
      label: z.string(),
      recommended: z.boolean().optional(),
      /** What picking it proposes. Absent when that is for Reflect to work out. */
      edits: z.array(Edit).optional(),
    }),
  ),
  /** Its options are likely to hold together. */
  multiple: z.boolean().optional(),
  evidence: z.array(Evidence),
});
export type WonderQuestion = z.infer<typeof WonderQuestion>;

export const Answer = z.object({
  status: z.enum(['answered', 'dismissed', 'open']),
  /** The indexes of the options that were picked. Version 1 of the log has one, as `option`. */
  options: z.array(z.number()).optional(),
  option: z.number().optional(),
  /** As typed. */
  text: z.string().optional(),
  /** The new words of the criterion that was asked about, given where the prompt asked for exactly that. */
  wording: z.string().optional(),
  /** The user left it to the builder. */
  delegated: z.boolean().optional(),
  via: Surface,
});
export type Answer = z.infer<typeof Answer>;

/** A question with its answer, which is absent when nobody was asked. */
export interface Exchange {
  question: WonderQuestion;
  answer: Answer | undefined;
}

export function pickedOptions({ question, answer }: Exchange): WonderQuestion['options'] {
  return (answer?.options ?? [answer?.option ?? -1]).flatMap((index) => question.options[index] ?? []);
}

/** The options' own words, and whatever was typed. */
export function answerText(exchange: Exchange): string {
  const { delegated, wording, text } = exchange.answer ?? {};
  const labels = pickedOptions(exchange).map(({ label }) => label);
  return [...labels, delegated && "Builder's choice", wording, text].filter(Boolean).join('\n');
}

/** Options that bring changes of their own exclude each other. */
export function takesSeveralOptions({ options }: WonderQuestion): boolean {
  return options.every(({ edits }) => !edits);
}

/** Whether it asks for a decision, and not about something that a rule found wrong. */
export function isOpenEnded({ rule }: WonderQuestion): boolean {
  return rule === undefined || rule === DEFERRED_RULE;
}

/** A failure is asked about for as long as it lasts. Any other question ends with its answer. */
export const FAILURE_RULE = 'failing-criterion';

export function isClosed({ status, rule }: { status: string; rule?: string | undefined }): boolean {
  return (status === 'answered' || status === 'dismissed') && rule !== FAILURE_RULE;
}

/** Asks what the seed lists as open. The question's text is the seed's own. */
export const DEFERRED_RULE = 'deferred';
