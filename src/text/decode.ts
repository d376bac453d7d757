import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Problem } from './problem';

/** Reads UTF-8, or UTF-16 with a byte order mark. Anything else is refused, since a guess could change words unseen. */
export function decodeText(bytes: Uint8Array, name = 'The text'): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `${name} is not in UTF-8: it may be in an older encoding such as Windows-1252. Save it as UTF-8, and try again.`;
    throw new Problem('not-utf-8', message, { cause });
  }
}

/** For files that are only searched: a byte that is not UTF-8 becomes U+FFFD, and the rest is still read. */
export function decodeLeniently(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
