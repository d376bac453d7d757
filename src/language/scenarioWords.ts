const TRIGGER_FIRST = [
  /^given (?<given>.+?),? when (?<when>.+?),? then (?<then>.+)$/i,
  /^(?:when|whenever|if|once) (?<when>.+?),? then (?<then>.+)$/i,
  // With a second comma, nothing says which one ends the condition.
  /^(?:when|whenever|if|once) (?<when>[^,]+), (?<then>[^,]+)$/i,
];
/** A longer text is several statements, and costs the patterns too much time. */
const LONGEST_SCENARIO = 600;

export interface Scenario {
  given?: string | undefined;
  when: string;
  then: string;
}

/** The parts of a one-line criterion that is worded as a condition and a result. */
export function scenarioIn(sentence: string): Scenario | undefined {
  if (sentence.length > LONGEST_SCENARIO) return undefined;
  const { given, when, then } =
    TRIGGER_FIRST.map((pattern) => pattern.exec(sentence)?.groups).find(Boolean) ?? {};
  // A comma inside code or quotes divides nothing.
  const isWhole = (part = '') => ['`', '"'].every((mark) => part.split(mark).length % 2 === 1);
  return when && then && isWhole(given) && isWhole(when) ? { given, when, then } : undefined;
}

/** Whether a criterion is about something going wrong. */
export function isAboutFailure(sentence: string): boolean {
  return /\b(?:fail\w*|errors?|invalid|empty|missing|declined|rejected|refused|duplicate|twice|offline|timeout)\b/i.test(
    sentence,
  );
}
