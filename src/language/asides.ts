// Lists cannot hold every way of not answering, so these go by grammar first: who a sentence is about, and its mood.
// They are broad, since a sentence taken for an aside stays in the ledger and costs at most one more question.

import { statesBehaviour } from './behaviour';
import { namesIn } from './substance';
import { stem } from './words';

const anyOf = (patterns: string[], flags: string) => new RegExp(patterns.join('|'), flags);

/** "I" and "you" as the product's user, and hedges before a real statement. */
const AS_USER = anyOf(
  [
    String.raw`\b(when|whenever|if|after|once|so|so that|until|unless|what|things) (i|you)\b(?! (were|think|like|want|say|prefer)\b)`,
    String.raw`\b(i|you) (can|should|must) (?!say|tell|decide|pick|choose|ask|figure|guess|ever|hardly)`,
    String.raw`\b(i|id|i would) (want|like|expect|prefer|get|see|run|use|open|click|type|need (?!to\b)|go with)`,
    String.raw`\b(i think|i guess|i suppose|id say)\b`,
    String.raw`\b(for|just|only|[a-z]+s) (me|you)\b`,
  ],
  'g',
);

const SPEAKERS =
  /\b(i|im|id(?= (have|rather|need|better))|ill|ive|me|you|your|youre|youve|youd|lets(?! (a|an|the|\w+s)\b)|we(ll| will| can| could| havent| have not))\b/;

/** A question, or in Korean an exclamation, a proposal, a promise, an excuse, or talk of oneself. */
const MOOD = anyOf(
  [
    String.raw`[?？]\s*$|^(can|could|shall|would|what would|why) (we|this|that|it)\b|\b(arent|isnt) (they|it)$`,
    '(네요|군요|구나|죠|잖아요|게요|까요|나요|데요|서요|거든요|시다|(?<!좋)겠(습니다|어요))[.!~ ]*$',
    '(^| )(저는|저도|제가|제 )|님께|시다니|십니다',
  ],
  'u',
);

/** Words for making a decision or praising someone, as opposed to words for what is decided. */
const DELIBERATION = anyOf(
  [
    String.raw`\b(discuss|undecided|decid|decision|opinion|question|topic|meeting|offsite|agenda|backlog|sprint|stakeholder|committee|management|vote|verdict|ponder|mull|revisit|postpon|shelv|eventual|someday|somebody|someone|whoever|whatever|however|honest|frankly|brillian|genius|insight|clever|fascinat|impress|wonderful|fantastic|superb|interview)\w*`,
    String.raw`\b(their|his|her|our|my) minds?\b|\bsign(ed)? off\b|\bwaiting (on|for)\b|\bcan wait\b|\b(no|not|nt)\b.{0,30}\b(yet|so far)\b`,
    '질문|회의|논의|상의|검토|결정|정해|정하|확정된|보류|미정|고민|생각|의견|담당자|물어|여쭤|얘기|이야기|아직|추후|대로 해|추천해|모르|글쎄|훌륭|대단|똑똑',
  ],
  'gu',
);

/** People describe their own tool in the first person: "I record an inspection, and it shows on the timeline". */
const CONCRETE = { names: 5, withBehaviour: 3 };

function isConcrete(sentence: string): boolean {
  const least = statesBehaviour(sentence) ? CONCRETE.withBehaviour : CONCRETE.names;
  return !/[?？]\s*$/.test(sentence) && namesIn(sentence).size >= least;
}

/**
 * Whether a sentence is about the speaker, the interviewer or the deciding, and not about the work.
 * The words of the idea never count against it: a tool for meetings is all about meetings.
 */
export function isAside(sentence: string, idea: string): boolean {
  const text = sentence.slice(0, 400).toLowerCase().replace(/['’]/g, '');
  if (isConcrete(sentence.slice(0, 400))) return false;
  const subject = idea.slice(0, 4000).toLowerCase();
  return (
    MOOD.test(text) ||
    SPEAKERS.test(text.replace(AS_USER, ' ')) ||
    (text.match(DELIBERATION) ?? []).some((word) => !subject.includes(stem(word).slice(0, 5)))
  );
}
