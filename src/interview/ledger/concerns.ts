/** Concerns that the protocol raises itself. The interviewers' catalogue has the rest. */
export const PROTOCOL_CONCERNS = {
  /** Round 0: the idea, or a brief. */
  idea: 'idea',
  /** The user's own wording of the goal, given at Restate. The latest one is the goal's base. */
  wording: 'restate.wording',
  /** Scope that the restatement lacked. The next restatement must carry it. */
  missingScope: 'restate.scope',
  /** Lines that the user edited, removed or kept at the review. */
  edits: 'restate.edits',
  /** An answer that only replaces earlier lines, and so leaves the open question unanswered. */
  changeOfMind: 'change-of-mind',
  /** Asked in place of a third correction. */
  targeted: 'restate.targeted',
} as const;
