/** A cautious count for any tokenizer: other scripts take about a token for each character. */
export function estimateTokens(text: string): number {
  const ascii = text.replace(/[^\p{ASCII}]/gu, '').length;
  return Math.ceil(ascii / 3.5 + text.length - ascii);
}

/** The start of a text, within a number of tokens. */
export function startWithin(text: string, tokens: number): string {
  let start = text;
  for (let size = estimateTokens(start); size > Math.max(tokens, 0); size = estimateTokens(start)) {
    start = start.slice(0, Math.max(0, Math.floor((start.length * tokens) / size) - 1));
  }
  return start === text ? text : start.replace(/[\ud800-\udbff]$/, '');
}
