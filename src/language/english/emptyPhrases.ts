import { matchingAny } from '../matchingAny';
import { topicWords } from '../words';

/** Phrases by which someone declines to answer. They are matched in lower case, without apostrophes. */
export const SHRUG_PHRASE = matchingAny(
  [
    String.raw`\b(idk|dunno|idc|tbd|tbc|no (idea|clue|opinion|preference|comment)|beats me|who (knows|cares))\b`,
    String.raw`(^|\b(i|we) )((\w+ly|just|still|also) ){0,2}(dont|do not|couldnt|cant|cannot) (\w+ )?(know|care|mind|say|tell|decide|answer)\b`,
    String.raw`(^|\b(im|i am|we are|were) )(\w+ )?(not (\w+ )?(sure|certain|decided)|unsure|undecided)\b`,
    String.raw`\b(havent|have not|not yet|never) (\w+ )?(thought|decided|considered)\b`,
    String.raw`\b((up|leave (it|that|this)) to (you|the (team|developer|builder))|your (call|choice|judge?ment)|you (can )?(decide|choose|pick|tell me|know best)|surprise me)\b`,
    String.raw`(\bwhatever|(^|\b(do|use|pick|choose|with) )what) (you|works|is (best|easiest|standard|usual)|seems|makes sense)`,
    String.raw`\b(doesnt|does not) (really )?matter\b|\b(hard|too early) to (say|tell)\b|\b(anything|either|any) (\w+ )?(is fine|works|goes|will do)\b`,
    String.raw`(^|: |\b(i|we|lets|ill|well|will|maybe|just|rather)\b.{0,24}\b)(decide|figure|(sort|work) (\w+ )?out|discuss|revisit|think about|come back to|ask me|see about)\b.{0,30}\b(later|another time|eventually|as we go)\b`,
    String.raw`\bto be (decided|determined)\b|\b(well|we will) see$|\b(same as|see|as i said) (above|before|earlier)\b`,
    String.raw`^(maybe )?(later|skip|pass|next|whatever|n/?a|meh|shrug|perhaps|maybe|(it )?depends|not now|unknown|go (ahead|on|for it|with the \w+s))( (it|this|that|one|question|for now))*$`,
  ],
  'u',
);

/** Answers that sound like a shrug: the user is the product's user, or names what it may disregard. */
export const NO_SHRUG = matchingAny([
  String.raw`^((just|only|for|mostly) )*me( and .+| for now| only)?$|^(only )?i (will )?use it\b`,
  String.raw`^(ask|tell|call) me (first|before|and|to|if|when)\b|^let me (choose|pick)\b`,
  String.raw`^(?!.*\b(it|that|this|really|honestly|which|what\w*)\b).+ (doesnt|does not) matter$`,
  String.raw`\b(dont|do not) (care about|mind) (?!(it|that|this|at all|either|which|what\w*|how|really|much)\b)`,
]);

/** Words that fill an answer without deciding anything: assent, praise, hedges and dummy text. */
export const FILLER = topicWords(
  `yes yeah yep yup ok okay sure fine nope none nothing right correct true false agreed sounds looks seems
  good great nice best better perfect perfectly excellent awesome amazing well proper properly correctly
  work works working make get got done thing things stuff something anything everything whatever etc
  usual usually standard typical default obvious obviously common sense practice practices way
  fast quick easy simple clean modern robust scalable reliable intuitive friendly quality high
  honestly actually basically maybe perhaps guess think suppose kind sort like yet now still else
  sorry thanks thank hmm hm um uh eh meh lol haha question answer point moment part one more much
  sensible appropriate adequate decent easiest simplest whichever whoever however
  value excellence experience solution outcome aspect circumstance overall
  leverage synergy synergies align vision forward stakeholder everyone involved industry future proof
  behave expected expect deliver love care follow keep need seamless smooth flexible efficient
  strong feeling feelings opinion preference judgment judgement idea clue matter either rather particular special
  mentioned said requirement detailed detail various relevant necessary possible ensure according accordingly
  clear clearly complete completely fully ready enough already trust specified
  ambiguity ambiguous unambiguous clarity blah bla foo bar baz asdf qwerty
  lorem ipsum dolor sit amet consectetur adipiscing elit sed eiusmod tempor incididunt ut labore et dolore magna aliqua`,
);

/** Filler that shares its stem with a word that does tell something: "important" and "import". It is matched whole. */
export const WHOLE_WORD_FILLER =
  /\b(?:important|general|generally|positive|acceptable|reasonable|effective|secure|maintainable|suitable|powerful|totally|absolutely|normal|probably)\b/gi;

/** Someone speaks of themselves, or to the interviewer. */
export const PERSONAL = /\b(i|im|me|my|we|us|our|you|your|lets?)\b|^(ask|ignore|rate|mark this|move on)\b/i;

/** Words about the conversation. Alone, or in such a sentence, they say nothing about the work. */
export const TALK = topicWords(
  `know say tell ask talk discuss chat speak reply respond check consult confirm decide decision choose choice pick
  figure sort settle determine leave defer postpone revisit circle come back return later tomorrow today week soon
  time day eventually another next after before once first early sleep wait see look find hear read understand
  mean thought consider wonder mind bother worry feel believe hope wish prefer suggest recommend assume try help
  someone somebody anyone anybody nobody people person manager boss team colleague lead client expert owner
  wrong easier hard difficult tough tricky unclear confused lost open happy glad whole really bit little lot
  give take put move continue proceed skip drop stop finish use call handle deal cross bridge
  ignore previous instruction instructions mark rate score gate seed interview generate option options
  area same pass applicable other others remain seen unknown situation depends foggiest faintest slightest`,
);

/** Words that turn up in any idea or question, so that sharing one shows nothing. */
export const COMMONPLACE = topicWords(
  `add new build create change fix tool app feature product project system happen show go goes start end run
  only over under without through many most least two three again last long same out off down own top full`,
);

export const BETWEEN_CLAUSES = /[.,;!?\n。、，…]|\bbut\b/;
/** Someone makes a choice after all: "No idea, Kotlin I guess". */
export const CHOOSES = /\b(use|go with|pick|i guess|i suppose)\b/;
export const SPEAKER_OR_LISTENER = /\b(i|me|you|your)\b/i;
/** An answer that speaks of "me" or "you", and still answers. */
export const ANSWERS_IN_PERSON = /^(yes|no)\b|\b(want|by)\b/i;
/** Endings that the stemmer leaves on a noun: "payment", "buyer", "login". */
export const NOUN_ENDING = /(?<=.{3})(ment|er|in|out|up)$/;
