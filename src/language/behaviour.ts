import * as english from './english/behaviour';
import * as korean from './korean/behaviour';
import { matchingAny } from './matchingAny';
import { OTHER_LANGUAGE } from './otherLanguages';
import { namesIn, stemsWithoutPraise } from './substance';

/** Any number but a year. */
const FIGURE = /(?<!\d)(?!20\d\d(?!\d))\d/;
const RULE_WORDS = matchingAny([english.RULE_WORDS, korean.RULE_WORDS], 'i');
/** "Legal must see it first" has the form of a rule too. */
const LEAST_NAMES_IN_RULE = 4;

/**
 * Whether a text gives an action, a figure or a rule, where it might only have dropped a name.
 * The lists are for English and Korean, so any other language has the benefit of the doubt.
 */
export function statesBehaviour(text: string): boolean {
  return (
    [OTHER_LANGUAGE, korean.ACTIONS, FIGURE].some((sign) => sign.test(text)) ||
    stemsWithoutPraise(text).some((word) => english.ACTIONS.has(word)) ||
    (RULE_WORDS.test(text) && namesIn(text).size >= LEAST_NAMES_IN_RULE)
  );
}
