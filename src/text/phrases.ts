const SENTENCE_BREAK = /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|approx)\.|^\s{0,8}\d{1,3}\.)\s+|(?<=[。！？])/u;

/** Sentences and lines, each exactly as written apart from the space around it. */
export function sentences(text: string): string[] {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line) => line.split(SENTENCE_BREAK))
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== '');
}

/** What someone typed, without the space around it or half characters that no file can hold. Undefined if blank. */
export function typedText(text: string | undefined): string | undefined {
  const trimmed = text?.replace(/\p{Cs}/gu, '\ufffd').trim();
  return trimmed === '' ? undefined : trimmed;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** One line of at most `length` characters, cut at a word where there is one. */
export function shorten(text: string, length: number): string {
  const line = oneLine(text);
  if (line.length <= length) return line;
  const cut = line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '');
  const lastSpace = cut.lastIndexOf(' ');
  return `${lastSpace > length / 2 ? cut.slice(0, lastSpace) : cut}…`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c" */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** "1 call", "2 calls" */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** A name that is safe in a path on every system. Letters of any script are kept. */
export function slug(text: string, fallback: string): string {
  const parts =
    text
      .slice(0, 400)
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const name = Array.from(parts.slice(0, 7).join('-')).slice(0, 48).join('').replace(/-$/, '');
  if (name === '') return fallback;
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(name) ? `${name}-${fallback}` : name;
}
