/** The words by which one language points at a question's options. All are matched in lower case. */
export interface PointerWords {
  /** What may stand around a whole pointer: "let's go with … please". */
  politeness: RegExp;
  all: RegExp;
  both: RegExp;
  /** Points without saying where: "that one". */
  unspecific: RegExp;
  /** What separates several names: "a and c". */
  between: RegExp;
  /** What may stand around one name: "the … one", "option …". */
  aroundName: RegExp;
  /** First, second, and so on. */
  ordinals: RegExp[];
  last: RegExp;
}
