import { oneLine } from '../../text/phrases';

/** The decisions that hold for the whole project. The file is committed, and people may edit it. */
export const KEPT_DECISIONS = '.ouroboros/decisions.md';

const HEADER = `# Project decisions

<!-- Ouroboros decisions, version 1. Every interview respects each bullet below. Add, edit or remove them freely. -->
`;

const BULLET = /^(\s*)(?:(?:[-*+]|\d{1,3}[.)])\s+|[•–—]\s*|-(?=\p{L}))(?:\[[ xX]\]\s+)?(.*)$/u;
const FENCE = /^\s*(```|~~~)/;
const NOT_TEXT = /^\s*(?:#{1,6}\s|(?:[-*_=]\s*){3,}$|[-*+]$|<{7}|>{7}|\|{7}|$)/;

interface KeptDecision {
  text: string;
  line: number;
}

/** Each bullet, with the lines that it wraps onto. A bullet beneath one that ends in a colon begins with that one. */
export function decisionsIn(text: string): KeptDecision[] {
  const blanked = text.replace(/(?<!\\)<!--[^]*?(?:-->|$)/g, (comment) => comment.replace(/[^\r\n]/g, ''));
  const bullets: (KeptDecision & { indent: number })[] = [];
  let [isOpen, isCode] = [false, false];
  for (const [index, line] of blanked.split(/\r\n?|\n/).entries()) {
    const [, indent, words] = BULLET.exec(line) ?? [];
    const last = bullets.at(-1);
    if (FENCE.test(line)) isCode = !isCode;
    if (isCode || FENCE.test(line) || NOT_TEXT.test(line.trimEnd())) isOpen = false;
    else if (words !== undefined) {
      bullets.push({ text: words, line: index + 1, indent: indent?.length ?? 0 });
      isOpen = true;
    } else if (isOpen && last) last.text += ` ${line}`;
  }
  let leadIn: (typeof bullets)[number] | undefined;
  return bullets.flatMap((bullet, index) => {
    if (leadIn && bullet.indent <= leadIn.indent) leadIn = undefined;
    const words = oneLine(`${leadIn?.text ?? ''} ${bullet.text}`).replaceAll('\\<!--', '<!--');
    if (!leadIn && words.endsWith(':') && (bullets[index + 1]?.indent ?? 0) > bullet.indent) leadIn = bullet;
    return words === '' || leadIn === bullet ? [] : { text: words, line: bullet.line };
  });
}

/** The file's text with one more decision at its end. What is there stays as it is, and no decision is added twice. */
export function withDecision(existingText: string | undefined, decision: string): string {
  const text = existingText?.trim() ? existingText : HEADER;
  const comparable = (words: string) => oneLine(words).toLowerCase().replace(/\.$/, '');
  const kept = decisionsIn(text);
  if (comparable(decision) === '' || kept.some((each) => comparable(each.text) === comparable(decision)))
    return text;
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const gap = newline.repeat(kept.length > 0 ? 1 : 2);
  return `${text.trimEnd()}${gap}- ${oneLine(decision).replaceAll('<!--', '\\<!--')}${newline}`;
}
