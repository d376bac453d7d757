import type { Evidence } from './evidence';
import type { Listing } from './files/Listing';
import { findQuote } from './files/findQuote';
import { tidyPath } from './files/paths';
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
  const file = listing.has(evidence.file) ? evidence.file : tidyPath(evidence.file);
  if (evidence.quote.trim() === '')
    return (await listing.exists(file)) ? { file, line: 1, quote: '' } : undefined;
  const text = await listing.read(file);
  const found = text && findQuote(text, evidence.quote, evidence.line);
  if (!found) return undefined;
  // The quote may come from a model, so it is cut like one of our own.
  const { line, start, end } = found;
  const context = Math.max(0, start - 100);
  const quote = visible((text.lines[line - 1] ?? '').slice(context))
    .slice(start - context, end - context)
    .trimEnd();
  return quote === '' ? undefined : { file, line, quote };
}
