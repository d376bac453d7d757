import { anyOf, DETERMINERS } from '../english';

const VERB = new RegExp(
  `\\b${anyOf(`is are was were be has have had must should shall will can cannot may might do does needs? uses? runs? works? stays? takes? gets?
    shows? returns? keeps? goes sees? pays? wants? never`)}\\b|^${anyOf('it we i they you use keep make store let support ensure')}\\b|(?:다|요|함|ます|です)[.。]?$`,
  'i',
);
const JOINER = anyOf('and or of in on at by via for from with to that which only plus');
const OBJECT = `(?:${DETERMINERS}|it|them|\\d\\S*|after|within|when|once)`;
/** A verb that is known by its place: in an order, before an object, after a plural subject, or before a full stop. */
const PLACED_VERB = new RegExp(
  `^(?!${JOINER} )\\w+ (?:the|an?|every|each) |^no |\\w\\w[^su\\W]s ${OBJECT} |^(?:${DETERMINERS} )?(?:\\w+ )?\\w{2,}[^su\\W]s (?!${JOINER} )[a-z]+ |^(?:[^\\s,]+ ){4,}\\S+[.!]$`,
  'i',
);
const PHRASE =
  /^(?:only )?(?:in|on|at|by|via|through|with|from|for|after|within|under|up to|next to|beside|about|around)\b[^,]*$/i;
const SURELY_A_SENTENCE = 14;

export function hasVerb(text: string): boolean {
  return VERB.test(text);
}

/** Whether it reads as a sentence, and so needs no topic in front. */
export function isSentence(text: string): boolean {
  const length = text.split(/\s+/, SURELY_A_SENTENCE).length;
  if (length === SURELY_A_SENTENCE) return true;
  return length >= 3 && (hasVerb(text) || (!PHRASE.test(text) && PLACED_VERB.test(text)));
}
