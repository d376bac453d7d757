import * as english from './english/emptyPhrases';
import * as korean from './korean/emptyPhrases';
import { rootOf } from './korean/rootOf';
import { matchingAny } from './matchingAny';
import * as others from './otherLanguages';
import { likeness, shareWithin, topicWords, words } from './words';

const { TALK } = english;
const SHRUG_PHRASE = matchingAny([english.SHRUG_PHRASE, korean.SHRUG_PHRASE, ...others.SHRUG_PHRASES], 'u');
const FILLER = new Set([...english.FILLER, ...korean.FILLER, ...others.FILLER]);
const COMMONPLACE = new Set([...english.COMMONPLACE, ...korean.COMMONPLACE]);

const KEYBOARD_NOISE =
  /^[b-df-hj-np-tv-xz]{6,}$|([a-z])\1\1\1|asdf|sdfg|qwer|zxcv|hjkl|uiop|^(.{2,4})\2{2,}$|^[\u1100-\u11ff]+$/;
const NUMBER = /^\d/;

/** A text's stems, less those of words such as "important" and "acceptable", which would pass for "import" and "accept". */
export function stemsWithoutPraise(text: string): string[] {
  return [...topicWords(text.replace(english.WHOLE_WORD_FILLER, ' '))];
}

/** The words that say something about the work. */
export function tellingWords(text: string): string[] {
  const isTalk = english.PERSONAL.test(text) ? (word: string) => TALK.has(word) : () => false;
  const isNoise = (word: string) => !NUMBER.test(word) && KEYBOARD_NOISE.test(word);
  const said = stemsWithoutPraise(text).filter(
    (word) => !FILLER.has(word) && !isTalk(word) && !isNoise(word),
  );
  return said.map(rootOf).filter((root) => !FILLER.has(root));
}

const clausesOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(english.BETWEEN_CLAUSES)
    .map((clause) => clause.trim());

const shrugsIn = (clause: string) => SHRUG_PHRASE.test(clause.slice(0, 200));

/** Whether, once the clauses that decline are taken out, next to nothing is left. */
function declines(text: string, isDeclining: (clause: string) => boolean): boolean {
  const clauses = clausesOf(text);
  const rest = clauses.filter((clause) => !isDeclining(clause));
  const picks = rest.some((clause) => english.CHOOSES.test(clause));
  return rest.length < clauses.length && tellingWords(rest.join(' ')).length <= (picks ? 0 : 1);
}

/**
 * "idk", "you decide", "not sure yet": a text that declines to answer, and leaves the question open.
 * One that says much beside its shrug is kept as an answer, though it may support nothing.
 */
export function isShrug(text: string): boolean {
  if (english.NO_SHRUG.test(clausesOf(text.slice(0, 200)).join(' ').trim())) return false;
  const saysLittle = (clause: string) => tellingWords(clause.replace(SHRUG_PHRASE, '')).length <= 3;
  const isAside = english.SPEAKER_OR_LISTENER.test(text) && !english.ANSWERS_IN_PERSON.test(text);
  const isOnlyTalk = isAside && tellingWords(text).length === 0;
  return (
    words(text).length === 0 ||
    isOnlyTalk ||
    declines(text, (clause) => shrugsIn(clause) && saysLittle(clause))
  );
}

/** Whether a text says anything: no shrug, filler, keyboard noise or few words over and over. */
export function hasSubstance(text: string): boolean {
  const said = tellingWords(text);
  if (said.every((word) => TALK.has(word)) || said.length <= topicWords(text).size / 3) return false;
  if (declines(text, shrugsIn)) return false;
  const opening = words(text).slice(0, 40);
  return opening.length < 4 || new Set(opening).size > opening.length * 0.4;
}

/** Numbers are left out, so that counting up does not make a repeat new. */
export function gistOf(text: string): Set<string> {
  return new Set(tellingWords(text).filter((word) => !NUMBER.test(word)));
}

/** What a text names, cut short so that "pay" meets "payments" and "library" meets "librarians". */
export function namesIn(text: string): Set<string> {
  const names = [...gistOf(text)].filter((word) => !TALK.has(word) && !COMMONPLACE.has(word));
  // The stemmer turns a last y into i, so "pay" is "pai".
  return new Set(names.map((name) => name.replace(english.NOUN_ENDING, '').replace(/y$/, 'i').slice(0, 6)));
}

/** The same words, or the same with a few swapped, dropped or added. A choice may build on an earlier answer. */
export function repeats(gist: ReadonlySet<string>, earlier: ReadonlySet<string>, isPicked = false): boolean {
  const isLong = !isPicked && Math.min(gist.size, earlier.size) >= 4;
  return (
    likeness(gist, earlier) >= (isLong ? 0.6 : 0.8) || (gist.size >= 3 && shareWithin(gist, earlier) === 1)
  );
}
