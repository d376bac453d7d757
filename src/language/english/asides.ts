import { matchingAny } from '../matchingAny';

/** "I" and "you" as the product's user, and hedges before a real statement. */
export const SPEAKER_AS_USER = matchingAny(
  [
    String.raw`\b(when|whenever|if|after|once|so|so that|until|unless|what|things) (i|you)\b(?! (were|think|like|want|say|prefer)\b)`,
    String.raw`\b(i|you) (can|should|must) (?!say|tell|decide|pick|choose|ask|figure|guess|ever|hardly)`,
    String.raw`\b(i|id|i would) (want|like|expect|prefer|get|see|run|use|open|click|type|need (?!to\b)|go with)`,
    String.raw`\b(i think|i guess|i suppose|id say)\b`,
    String.raw`\b(for|just|only|[a-z]+s) (me|you)\b`,
  ],
  'g',
);

export const SPEAKERS =
  /\b(i|im|id(?= (have|rather|need|better))|ill|ive|me|you|your|youre|youve|youd|lets(?! (a|an|the|\w+s)\b)|we(ll| will| can| could| havent| have not))\b/;

/** A question or a proposal. */
export const MOOD = matchingAny(
  [
    String.raw`[?？]\s*$|^(can|could|shall|would|what would|why) (we|this|that|it)\b|\b(arent|isnt) (they|it)$`,
  ],
  'u',
);

/** Words for making a decision or praising someone, as opposed to words for what is decided. */
export const DELIBERATION = matchingAny(
  [
    String.raw`\b(discuss|undecided|decid|decision|opinion|question|topic|meeting|offsite|agenda|backlog|sprint|stakeholder|committee|management|vote|verdict|ponder|mull|revisit|postpon|shelv|eventual|someday|somebody|someone|whoever|whatever|however|honest|frankly|brillian|genius|insight|clever|fascinat|impress|wonderful|fantastic|superb|interview)\w*`,
    String.raw`\b(their|his|her|our|my) minds?\b|\bsign(ed)? off\b|\bwaiting (on|for)\b|\bcan wait\b|\b(no|not|nt)\b.{0,30}\b(yet|so far)\b`,
  ],
  'gu',
);
