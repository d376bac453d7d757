import { startsWithLabel } from './briefs';
import { SENTENCE_OPENER, STORY_CLAUSE } from './english/briefs';

/** Text that is wrapped by hand or by a mail program has lines at least this long. */
const WRAPPED_WIDTH = 60;

/** Whether a line goes on with the sentence of the line before it, as opposed to starting a statement of its own. */
export function continuesLine(previous: string, line: string): boolean {
  if (previous === '' || line === '' || startsWithLabel(line) || /[.!?:。：]$/.test(previous)) return false;
  if (previous.endsWith(',') || STORY_CLAUSE.test(`${previous.slice(0, 20)}\n${line}`)) return true;
  const startsInLowerCase = /^[\p{Ll}\d(`]/u.test(line);
  return startsInLowerCase ? previous.length >= WRAPPED_WIDTH / 2 : isCutShort(previous, line);
}

/** A capital may start a name as well as a sentence, so here the first line has to be full. */
function isCutShort(previous: string, line: string): boolean {
  return previous.length >= WRAPPED_WIDTH && !line.endsWith(':') && !SENTENCE_OPENER.test(line);
}
