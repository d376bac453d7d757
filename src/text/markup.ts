// Markup is hidden in place, and not cut out, so that an offset means the same in the text as typed and as read.

import { oneLine } from './phrases';

/** Stands where a character of markup was. */
export const HIDDEN = '\0';

const hidden = (text: string) => text.replace(/[^\r\n]/g, HIDDEN);

const FRONT_MATTER = /^\ufeff?---\r?\n(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n|- .*\r?\n)*){1,50}---(?=\r?\n|$)/;
/** Code comes first in each pattern below, so that what looks like markup inside it is left alone. */
const CODE = '^ {0,3}```[^]*?(?:^ {0,3}```|$(?![^]))|`[^`\\n]{1,500}`';
const COMMENT = new RegExp(`${CODE}|(<!--[^]*?-->)`, 'gm');
const INLINE = new RegExp(
  [
    CODE,
    String.raw`(?<gone>~~(?=\S)[^~\n]{1,1000}~~|!\[[^\][\n]{0,200}\]\([^()\s]{1,500}\)|\{(?:color|panel|quote)(?::[^{}\n]{0,80})?\})`,
    String.raw`(?<wrapper>(?<=^[ \t]{0,8})<\/?(?:aside|details|summary)>|<\/(?:aside|details|summary)>(?=[ \t]{0,8}\r?$)|\\(?=[[\]<>#*_]))`,
    String.raw`(?<![\w*/])\*\*(?<strong>[^\s*/][^*\n]{0,500})\*\*(?![A-Za-z\d*])`,
    String.raw`(?<=^|\s)\*(?<emphasised>[\p{L}(][^*\n]{0,200}(?<=[\p{L}):.]))\*(?=[\s.,:;]|$)`,
    String.raw`(?<![\w\]\\])\[(?<label>[^\][\n]{1,200})\](?=\((?:https?:|[./#]))`,
  ].join('|'),
  'gmu',
);

/** Hides comments, front matter, struck text, images and the marks of emphasis. A link keeps its words and address. */
export function hideMarkup(text: string): string {
  // An unclosed comment is text, and is not searched for an end that it does not have.
  const commentsEnd = text.includes('-->') ? text.lastIndexOf('-->') + '-->'.length : 0;
  const uncommented =
    text
      .slice(0, commentsEnd)
      .replace(COMMENT, (found, comment?: string) => (comment ? hidden(found) : found)) +
    text.slice(commentsEnd);
  return uncommented
    .replace(FRONT_MATTER, hidden)
    .replace(/^\ufeff/, HIDDEN)
    .replace(INLINE, (found, ...rest) => {
      const { gone, wrapper, strong, emphasised, label } = rest.at(-1) as Record<string, string | undefined>;
      if (gone ?? wrapper) return hidden(found);
      if (strong) return `${HIDDEN}${HIDDEN}${strong}${HIDDEN}${HIDDEN}`;
      if (emphasised) return `${HIDDEN}${emphasised}${HIDDEN}`;
      return label ? `${HIDDEN}${label} ` : found;
    });
}

/** What is left to read, on one line and without a leading emoji. */
export function visibleText(text: string): string {
  return oneLine(text.replaceAll(HIDDEN, '')).replace(
    /^(?:(?![❌✖✔✅🚫⛔])\p{Emoji_Presentation}\ufe0f? )+/u,
    '',
  );
}
