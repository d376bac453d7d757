import { parse as parsePartial } from 'partial-json';

const THOUGHT_END = /<\/think(?:ing)?>/i;
const MOST_CANDIDATES = 20;
const DEEPEST = 20;

/** A reply without its thinking. Some templates open the block themselves, so only its end may show. */
export function withoutThinking(text: string): string {
  const end = THOUGHT_END.exec(text);
  if (!end) return /^\s*<think/i.test(text) ? '' : text;
  // Inside a JSON string, the tag is only something that the user wrote.
  const isQuoted = /^\s*(```\w*\s*)?\{/.test(text) && endsInString(text.slice(0, end.index));
  return isQuoted ? text : text.slice(end.index + end[0].length);
}

function endsInString(json: string): boolean {
  return json.replace(/\\./g, '').split('"').length % 2 === 0;
}

/** The whole JSON objects in a reply, whatever fences and prose surround them. */
export function objectsIn(reply: string): unknown[] {
  const text = withoutThinking(reply);
  const found: unknown[] = [];
  const opening = /\{\s*["}]/g;
  for (let tries = 0; tries < MOST_CANDIDATES; tries++) {
    const start = opening.exec(text)?.index;
    const end = start === undefined ? undefined : endOfObject(text, start);
    // An object that never closes was cut, and what it contains is not a reply.
    if (end === undefined) break;
    opening.lastIndex = end;
    try {
      found.push(JSON.parse(text.slice(start, end), wholeCharacters));
    } catch {
      // Braces in prose. A later object may be the reply.
    }
  }
  return found;
}

/** JSON can spell half a character, which no file can hold. */
const wholeCharacters = (_: string, value: unknown) =>
  typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\ufffd') : value;

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString && character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{') depth++;
    else if (!inString && character === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}

/** As much of a top-level string as has arrived. Servers send keys in any order. */
export function textSoFar(reply: string, key: string): string {
  const text = withoutThinking(reply);
  const start = text.indexOf('{');
  // The parser takes very long over a model that opens bracket after bracket.
  const depth = text.split(/[[{]/).length - text.split(/[\]}]/).length;
  if (start < 0 || depth > DEEPEST) return '';
  try {
    const value = (parsePartial(text.slice(start)) as Record<string, unknown>)[key];
    return typeof value === 'string' ? value : '';
  } catch {
    return '';
  }
}
