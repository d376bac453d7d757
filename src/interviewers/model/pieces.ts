import { estimateTokens, startWithin } from '../../llm/tokens';

/** A text in pieces of at most `tokens` each, cut between paragraphs or sentences where it can be. */
export function piecesOf(text: string, tokens: number): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (estimateTokens(rest) > tokens) {
    const start = startWithin(rest, Math.max(tokens, 50));
    const cut = ['\n\n', '\n', '. ', '。', ' ']
      .map((mark) => start.lastIndexOf(mark) + mark.length)
      .find((end) => end > start.length / 2);
    pieces.push(start.slice(0, cut));
    rest = rest.slice(cut ?? start.length);
  }
  return [...pieces, rest].filter((piece) => piece.trim() !== '');
}
