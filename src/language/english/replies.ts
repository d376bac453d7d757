import type { PointerWords } from '../PointerWords';

export const POINTERS: PointerWords = {
  politeness:
    /^(?:(?:ok|okay|yes),? )?(?:(?:let's |i'll |i'd |i |we'll )?(?:go with|take|pick|choose|prefer) |just |only )?|,? (?:please|thanks|only)$/g,
  all: /^all(?: (?:of )?(?:them|these|those|the above|(?:the )?options))?$|^all (?:three|four)$/,
  both: /^both(?: (?:of )?(?:them|these|those|options))?$/,
  unspecific: /^(?:this|that|(?:this|that|the other) one|these|those|(?:the )?(?:former|latter))$/,
  between: /^both | ?[,&+] ?(?:and )?| and | plus /,
  aroundName: /^(?:the )?(?:(?:options?|choices?|number) )?| (?:ones?|options?|choices?)$/g,
  ordinals: [/^(?:first|1st)$/, /^(?:second|2nd)$/, /^(?:third|3rd)$/, /^(?:fourth|4th)$/, /^(?:fifth|5th)$/],
  last: /^last$/,
};

/** Pointers that also open an ordinary sentence: "First, check the file". */
export const OPENS_PROSE = /^(?:first|second|third|last|all|this|that|these|those)$/;

const NOT_APPLICABLE =
  "n/a|n\\.a|(?:(?:that|this|it)(?: is|'s) )?(?:not (?:applicable|relevant)|irrelevant)|(?:(?:that|this|it) )?(?:does not|doesn'?t) apply";
/** Says what sort of work this is, or what it lacks: "this is a library", "there are no users". */
const BECAUSE_OF_THE_WORK =
  "[ ,;:(–—-]+(?:because |since |as )?(?:(?:this is|it is|it's) (?:just |only )?an?|there (?:is|are) no|there's no|(?:it|this) has no|we have no)(?: [\\w-]+){1,3}\\)?";

/** "Nobody" and "none" alone may be real answers ("Who may delete it?"), so they count only with that explanation. */
export const DOES_NOT_APPLY = new RegExp(
  `^(?:(?:${NOT_APPLICABLE})(?: here| to (?:us|this))?(?:${BECAUSE_OF_THE_WORK})?|(?:nobody|no[ -]one|none|nothing)${BECAUSE_OF_THE_WORK})$`,
);

/** Words that bring a reason, a limit, a negation or a scope into an answer. */
export const QUALIFIERS =
  /\b(?:because|since|so|therefore|due to|in order to|must|should|shall|only|not|no|never|none|nothing|nobody|neither|nor|cannot|except|without|but|unless|although|instead|rather|actually|at (?:most|least)|up to|within|out of scope|exclud\w*|skip|later|for now)\b|n['’]t\b/i;

export const YES = 'yes|y|yeah|yep|yup|ok|okay|correct|right|exactly|(?:that|it) (?:s|is)|looks good';
export const NO = 'no|n|nope|wrong|incorrect|not (?:correct|right|quite)|(?:that|it) (?:s|is)';

export const NEGATION =
  /\b(no|not|never|none|nor|neither|without|cannot|dont|exclud\w*|out of scope|avoid|skip|leave out|comes? later)\b|n['’]t\b/;
