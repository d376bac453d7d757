import { topicWords } from '../../language/words';
import { estimateTokens, startWithin } from '../../llm/tokens';
import { oneLine } from '../../text/phrases';

/** Words whose loss would turn a decision into another one. */
const DECISIVE = /\d|^(no|not|never|only|without|cannot|except|unless|none)\b|n['’]t\b/i;
const LEAST_TOKENS = 4;

/**
 * Fits texts into a number of tokens, and loses none of them. Short ones stay whole. Long ones keep
 * their numbers, their negations, and the words that set them apart from the others.
 */
export function squeeze(texts: readonly string[], tokens: number): string[] {
  const allowance = Math.max(LEAST_TOKENS, fairShare(texts.map(estimateTokens), tokens));
  if (allowance === Infinity) return [...texts];
  const occurrences = new Map<string, number>();
  for (const topic of texts.flatMap((text) => [...topicWords(text)])) {
    occurrences.set(topic, (occurrences.get(topic) ?? 0) + 1);
  }
  const worth = (word: string) =>
    DECISIVE.test(word)
      ? 2
      : Math.max(0, ...[...topicWords(word)].map((topic) => 1 / (occurrences.get(topic) ?? 1)));
  return texts.map((text) => (estimateTokens(text) <= allowance ? text : keyWords(text, allowance, worth)));
}

/** The most that any one may take, so that together they fit. */
function fairShare(sizes: number[], total: number): number {
  let left = total;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return Infinity;
}

function keyWords(text: string, tokens: number, worth: (word: string) => number): string {
  const all = oneLine(text).split(' ');
  const ranked = all
    .map((word, index) => ({ word, index, worth: worth(word) }))
    .sort((a, b) => b.worth - a.worth);
  const kept = new Set<number>();
  let line = '';
  for (const { word, index } of ranked) {
    if (estimateTokens(line + word) >= tokens) break;
    line += `${word} `;
    kept.add(index);
  }
  // A script without spaces makes one long word.
  return `${all.filter((_, index) => kept.has(index)).join(' ') || startWithin(text, tokens - 1)}…`;
}
