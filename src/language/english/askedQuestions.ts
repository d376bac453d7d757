/** What a question asks for, by its wording. The first row that matches wins. */
const ASKS_FOR = [
  ['non-goal', /^(?:what|which)\b.*\b(?:out of scope|non-goals?|le(?:ave|ft) out|excluded?)\b/i],
  ['criterion', /\b(?:criteri(?:a|on)|acceptance|(?:is|as|it's) done|know (?:that )?it works|success\b)/i],
  ['constraint', /\b(?:constraints?|limits?|deadline|budget|scope|must (?:not|never|stay))\b/i],
] as const;

/** The group is the subject: "payment provider" in "What payment provider will you use?" */
const SUBJECTS = [
  /^(?:what|which) (?:is|are) (?:the|your) (.{3,60}?)(?: (?:for|of) this\b.*)?\?$/i,
  /^(?:what|which) ([\w-]+(?: [\w-]+){0,2}) (?:will|would|should|do) (?:you|we)\b/i,
];

/** For an agent that sends a bare question, as the first release allowed, and does not say what it is about. */
export function readAskedQuestion(question: string) {
  return {
    asksFor: ASKS_FOR.find(([, pattern]) => pattern.test(question))?.[0],
    subject: SUBJECTS.map((pattern) => pattern.exec(question)?.[1]).find(Boolean),
    asksForWording: /\b(?:worded|wording|reword|rephrase)\b/i.test(question),
    asksWhatIsMissing: /\b(?:missing|boundary|restate\w*)\b/i.test(question),
  };
}
