// The only readings of a typed reply that are made without a model. Each is a closed list that must match the
// whole reply, because a reply that is wrongly taken for one of these is not recorded as an answer.

import {
  DOES_NOT_APPLY as ENGLISH_DOES_NOT_APPLY,
  OPENS_PROSE,
  POINTERS as ENGLISH_POINTERS,
} from './english/replies';
import { DOES_NOT_APPLY as KOREAN_DOES_NOT_APPLY, POINTERS as KOREAN_POINTERS } from './korean/replies';
import type { PointerWords } from './PointerWords';

/** No pointer and no "does not apply" is longer than this. */
const LONGEST_REPLY = 160;

/** Latin, Chinese and Japanese, Arabic, Greek, Armenian and Ethiopic question marks, and the doubled forms. */
const ENDS_IN_QUESTION_MARK = /[?？﹖؟\u037e՞፧⁇⁈⁉][!！\s)]{0,4}$/u;

/** Whether the user asks something. A quoted question, as in `Show "Are you sure?"`, is not theirs. */
export function isQuestion(text: string): boolean {
  return /[\p{L}\p{N}?？]/u.test(text) && ENDS_IN_QUESTION_MARK.test(text.trimEnd().slice(-8));
}

/** "n/a", "Freshness: not applicable", "None, this is a library" */
export function saysDoesNotApply(text: string): boolean {
  if (text.length > LONGEST_REPLY) return false;
  const reply = plainForm(text);
  const afterLabel = reply.replace(/^[^:,.;\n]{1,40}: ?/, '');
  return [ENGLISH_DOES_NOT_APPLY, KOREAN_DOES_NOT_APPLY].some(
    (pattern) => pattern.test(reply) || pattern.test(afterLabel),
  );
}

/**
 * The options that a reply names, counting from 0, when the whole reply is a pointer: "both", "a and c",
 * "the second one", "2", or an option's own words. It is `unclear` when it points, but at no certain option.
 */
export function pointedOptions(text: string, labels: readonly string[]): number[] | 'unclear' | undefined {
  if (labels.length === 0) return undefined;
  const reply = plainForm(text);
  const sameWords = labels.findIndex((label) => plainForm(label) === reply);
  if (sameWords >= 0) return [sameWords];
  if (reply === '' || reply.length > LONGEST_REPLY) return undefined;
  return pointedIn(reply, labels, ENGLISH_POINTERS) ?? pointedIn(reply, labels, KOREAN_POINTERS);
}

/** A pointer that the user's own words follow: "the second one, but only on weekdays". */
export function pointerWithNote(
  text: string,
  labels: readonly string[],
): { options: number[] | 'unclear'; note: string } | undefined {
  const breaks = [...text.slice(0, LONGEST_REPLY).matchAll(/[,;:.]\s+|\s[-–—]\s/g)];
  for (const { index, 0: mark } of breaks.reverse()) {
    const opening = text.slice(0, index);
    const options = OPENS_PROSE.test(plainForm(opening)) ? undefined : pointedOptions(opening, labels);
    if (options) return { options, note: text.slice(index + mark.length) };
  }
  return undefined;
}

function pointedIn(reply: string, labels: readonly string[], pointers: PointerWords) {
  const pointer = reply.replace(pointers.politeness, '').trim();
  const every = labels.map((_, index) => index);
  if (pointers.all.test(pointer)) return every;
  if (pointers.both.test(pointer)) return labels.length === 2 ? every : 'unclear';
  if (pointers.unspecific.test(pointer)) return labels.length === 1 ? every : 'unclear';

  const parts = pointer.split(pointers.between).filter((part) => part !== '');
  const named = parts.map((part) => optionNamedBy(part, labels, pointers));
  if (parts.length === 0 || named.includes(undefined)) return undefined;
  const certain = named.filter((option) => typeof option === 'number');
  return certain.length < named.length ? 'unclear' : [...new Set(certain)].sort((a, b) => a - b);
}

function optionNamedBy(part: string, labels: readonly string[], pointers: PointerWords) {
  const name = part.replace(pointers.aroundName, '').replace(/^[(#]|\)$/g, '');
  const existing = (index: number) => (index < labels.length ? index : 'unclear');
  if (pointers.last.test(name)) return labels.length - 1;
  const ordinal = pointers.ordinals.findIndex((pattern) => pattern.test(name));
  if (ordinal >= 0) return existing(ordinal);
  if (/^[a-h]$/.test(name)) return existing(name.charCodeAt(0) - 'a'.charCodeAt(0));
  if (!/^[1-9]$/.test(name)) return undefined;

  const index = Number(name) - 1;
  if (name !== part) return existing(index);
  // A bare number may be an amount: "7" among three options, or "3" where the first option is "3 tries".
  if (index >= labels.length) return undefined;
  const holdsNumber = (label: string) => label.match(/\d+(?:[.,]\d+)*/g)?.includes(name) === true;
  return labels.some((label, other) => other !== index && holdsNumber(label)) ? 'unclear' : index;
}

/** Lower case, with single spaces, straight apostrophes and no closing punctuation. */
function plainForm(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.!。]{1,3}$/, '');
}
