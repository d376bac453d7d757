/** What a heading or a label says of the text under it. */
export type Section =
  | 'goal'
  | 'requirement'
  | 'constraint'
  | 'non-goal'
  | 'criterion'
  /** How the criteria are checked. */
  | 'verification'
  | 'data'
  | 'context'
  | 'reason'
  | 'assumption'
  | 'open-question'
  /** Speaks to whoever fills in a form or a template, and not of the work. */
  | 'boilerplate';

/** The whole names of each section in one language, as a pattern in lower case. */
export type SectionNames = Partial<Record<Section, string>>;
