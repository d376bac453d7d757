import type { Evidence } from './evidence';
import type { Listing } from './files/Listing';
import { beforeSecret, leadsToSecret } from './files/secrets';
import { LIMITS } from './limits';

const MOST_LINES = 200;

/** A secret that starts before the end of what is shown may only be recognised by what comes after. */
const visible = (line: string) =>
  beforeSecret(line.slice(0, 2 * LIMITS.lineLength)).slice(0, LIMITS.lineLength);

export async function excerpt(
  listing: Listing,
  { file, line }: Evidence,
  count: number,
): Promise<string | undefined> {
  const lines = (await listing.read(file))?.lines;
  if (!lines || !Number.isInteger(line) || line < 1 || line > lines.length) return undefined;
  const shown: string[] = [];
  for (const text of lines.slice(line - 1, line - 1 + Math.min(Math.max(count, 0), MOST_LINES))) {
    if (leadsToSecret(lines[line + shown.length - 2]?.slice(0, LIMITS.lineLength) ?? '', text)) break;
    shown.push(visible(text));
    // A secret may go on over the following lines.
    if (shown.at(-1) !== text.slice(0, LIMITS.lineLength)) break;
  }
  return shown.join('\n').trimEnd();
}

export async function locate(listing: Listing, evidence: Evidence): Promise<Evidence | undefined> {
  const quote = evidence.quote.trim();
  if (quote === '')
    return (await listing.exists(evidence.file)) ? { file: evidence.file, line: 1, quote } : undefined;
  const lines = (await listing.read(evidence.file))?.lines ?? [];
  let line = Infinity;
  for (const [index, text] of lines.entries()) {
    const isNearer =
      line === Infinity || Math.abs(index + 1 - evidence.line) < Math.abs(line - evidence.line);
    if (isNearer && text.includes(quote)) line = index + 1;
  }
  const text = lines[line - 1];
  if (text === undefined) return undefined;
  // The quote may come from a model, so it is cut like one of our own.
  const start = text.indexOf(quote);
  const context = Math.max(0, start - 100);
  const safe = visible(text.slice(context))
    .slice(start - context, start - context + quote.length)
    .trimEnd();
  return safe === '' ? undefined : { file: evidence.file, line, quote: safe };
}
