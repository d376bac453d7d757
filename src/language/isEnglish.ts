import { ENGLISH_WORDS, FOREIGN_WORDS } from './english/foreignWords';

/** The opening of a text is enough to tell. */
const SAMPLE_LENGTH = 2000;
/** Code, addresses and quoted labels are in any language, whatever the text around them is in. */
const CITED = /`[^`\n]*`|"[^"\n]*"|“[^”\n]{0,200}”|\bhttps?:\/\/\S+/g;

/** Whether a text is in English. One with no sign of any language, such as "OAuth PKCE", counts as English. */
export function isEnglish(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize('NFC').replace(CITED, ' ').toLowerCase();
  const words: string[] = sample.match(/\p{sc=Latin}+/gu) ?? [];
  // Two letters of another script weigh as much as a word, since several scripts are written without spaces.
  const otherScripts = (sample.match(/[^\P{L}\p{sc=Latin}]/gu) ?? []).length / 2;
  if (otherScripts > words.length / 2) return false;
  const english = words.filter((word) => ENGLISH_WORDS.has(word)).length;
  const foreign = words.filter((word) => FOREIGN_WORDS.has(word)).length;
  const accented = words.filter((word) => /[^a-z]/.test(word)).length;
  return foreign + Math.floor(accented / 2) <= english;
}
