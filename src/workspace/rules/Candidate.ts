import type { Rule } from '../survey';

/** A rule that bears on the idea, or else holds for every change. */
export interface Candidate {
  rule: Rule;
  score: number;
  isOnTopic: boolean;
}
