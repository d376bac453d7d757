// Who can interview, as the idea box shows it. A webview imports only types from here.
import * as z from 'zod';

export interface InterviewerOffer {
  id: string;
  kind: 'editor' | 'agent' | 'endpoint' | 'built-in';
  name: string;
  /** What choosing it gives, in a sentence. */
  gives: string;
  /** What leaves Ouroboros once it is chosen, and where that goes. */
  sends: string;
  /** Its preset follows the agent's documentation, and has never been run. */
  untested?: true;
  /** Why it cannot be chosen now, with the remedy. */
  obstacle?: string;
}

export interface InterviewersState {
  /** Best first. The built-in checklist is always there, and last. */
  offers: InterviewerOffer[];
  /** The id of the chosen offer. Null until the first choice, and meanwhile the checklist interviews. */
  chosen: string | null;
  /** The checklist would interview, and the idea is in a language that it does not know. */
  ideaNeedsModel: boolean;
}

export const ChooseInterviewer = z.object({ type: z.literal('choose-interviewer'), id: z.string() });
export type ChooseInterviewer = z.infer<typeof ChooseInterviewer>;
