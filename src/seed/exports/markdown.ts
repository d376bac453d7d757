import { oneLine } from '../../text/phrases';

const CODE_OR_MARKUP =
  /(?<!`)(`+)(?!`).{1,500}?(?<!`)\1(?!`)|\\(?=[!-/:-@[-`{-~])|`|<(?=[^\s\d=])|&(?=#?\w+;)|\](?=[(:[])|\*(?=\S)|(?<!\w)_(?=\S)|~(?=~)/g;
const STARTS_BLOCK = /^(?:#+(?= |$)|[-+*](?= |$)|[-=]{2,}|[>|])|(?<=^\d+)[.)](?= |$)/;

/**
 * Text as one line of Markdown in which no HTML, link or heading takes effect. Agents read these
 * files as they are, so nothing else is escaped, and code in backticks stays code.
 */
export function inline(text: string): string {
  return oneLine(text)
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
    .replace(CODE_OR_MARKUP, (found, fence?: string) => (fence ? found : `\\${found}`))
    .replace(STARTS_BLOCK, '\\$&');
}

export function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, pad] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return `${fence}${pad}${oneLine(text)}${pad}${fence}`;
}

export function bullets(lines: readonly string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

export function numbered(lines: readonly string[]): string {
  return lines.map((line, index) => `${index + 1}. ${line}`).join('\n');
}

/** A heading with its blocks, or nothing when they are all empty. */
export function section(heading: string, ...blocks: string[]): string {
  return blocks.some(Boolean) ? paragraphs(heading, ...blocks) : '';
}

export function paragraphs(...blocks: string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export function page(...blocks: string[]): string {
  return `${paragraphs(...blocks)}\n`;
}
