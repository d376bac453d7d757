import type { Statement } from './entry';

/** What an interviewer makes of a typed text. The built-in one gives only statements. */
export interface Understanding {
  /** Each with its exact quote. None when the text states nothing, or could not be read. */
  statements: Statement[];
  /** The indexes of the options that the text points at. */
  picks?: number[] | undefined;
  /** The indexes of picked options that the text corrects. A statement says each in its changed form. */
  changes?: number[] | undefined;
  /** A question that the text puts to the interviewer. */
  asks?: string | undefined;
  /** How the text meets the question where it neither states nor picks an answer. */
  stance?: 'does-not-apply' | 'builders-choice' | 'undecided' | 'unclear' | undefined;
}
