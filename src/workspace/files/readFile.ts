import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { decodeText } from '../../text/decode';
import { codeOf } from '../../text/problem';
import { LIMITS } from '../limits';

/** Why a file gave no text, worded to follow "It was left out because". Empty when it is simply not there. */
export interface Skipped {
  because: string;
}

export async function readFile(absolute: string): Promise<string | Skipped> {
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const handle = await open(absolute, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    try {
      const stats = await handle.stat();
      if (!stats.isFile()) return { because: '' };
      if (stats.size > LIMITS.fileBytes)
        return { because: `it is larger than ${LIMITS.fileBytes / 1024} KB` };
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(stats.size), 0, stats.size, 0);
      const text = decodeText(buffer.subarray(0, bytesRead));
      return text.includes('\0') ? { because: 'it is not text' } : text;
    } finally {
      await handle.close();
    }
  } catch (error) {
    return skippedBy(error);
  }
}

export function skippedBy(error: unknown): Skipped {
  const code = codeOf(error) ?? 'an unknown error';
  return { because: code === 'ENOENT' ? '' : `it could not be read (${code})` };
}
