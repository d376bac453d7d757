import * as z from 'zod';
import { Question } from './question';

/** How much the change asks of the interview. */
export const Size = z.enum(['small', 'usual', 'large']);
export type Size = z.infer<typeof Size>;

export const QUESTIONS_BY_SIZE: Record<Size, number> = { small: 4, usual: 9, large: 18 };

/** Something that the user has still to decide. */
export const OpenDecision = z.object({
  /** The concern of the question that asks it. */
  id: z.string(),
  /** In plain words, as it follows "Still to decide:". For example, "who may cancel an order". */
  title: z.string(),
  /** A wrong guess would mean building the wrong thing, so the gate stays shut until it is settled. */
  weighty: z.boolean(),
  /** The interviewer's own reminder of what is at stake. The user does not see it. */
  note: z.string().optional(),
  /** Present once it is ready to be asked. */
  question: Question.optional(),
});
export type OpenDecision = z.infer<typeof OpenDecision>;
