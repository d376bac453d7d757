import { anyOf } from '../english';

export const PREAMBLE =
  /^(?:(?:please|so|hey|hi|ok|now|basically),? |(?:i|we)(?: really)?(?: want| need| would like|'d like| should| must| have)(?: to)? |(?:want|need)(?: to)? |let'?s |(?:can|could) (?:you|we) |help me (?:to )?)+/i;

const ASKING = new RegExp(
  `^(?:(?:please|so|now),? )*(?:(?:i|we)(?: really)?(?: want| need| would like|'d like)|let'?s|(?:can|could) (?:you|we)|the (?:goal|idea|plan) is|${anyOf('add build create implement write make let allow')} )(?! ?(?:it|this|that|them|sure)\\b)`,
  'i',
);
/** An opening that says what is wanted, or what is broken, in some other way. */
const TO_THE_POINT =
  /^(?:an? |fix|bug)|\b(?:should|must|can|crash\w*|fails?|broken|error)\b|^(?:\S+ ){0,2}\S+$|[^\p{sc=Latin}\P{L}]/iu;
const MOTIVE =
  /\b(?:keeps? (?:telling|asking|losing|getting)|complain\w*|(?:expects?|hopes?) (?:this|that|it)\b|wastes? |frustrat|th(?:is|at) (?:will|would|should) (?:help|save|lift|reduce|cut|increase)|the problem is)/i;
const LONGEST_BACKGROUND = 5;

/** How many sentences of a paragraph only lead up to its request. */
export function backgroundLength(sentences: string[]): number {
  const request = sentences.slice(0, LONGEST_BACKGROUND + 1).findIndex((sentence) => ASKING.test(sentence));
  return request > 0 && !TO_THE_POINT.test(sentences[0]?.slice(0, 600) ?? '') ? request : 0;
}

/** Whether a clause says why something is wanted, and not what. */
export function isMotive(clause: string): boolean {
  const text = clause.slice(0, 600);
  return MOTIVE.test(text) && !ASKING.test(text) && !/\b(?:can|must|lets?)\b/i.test(text);
}
