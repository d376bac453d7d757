import { closeSync, constants, fstatSync, open, read } from 'node:fs';
import { promisify } from 'node:util';
import { decodeLeniently } from '../../text/decode';
import { codeOf } from '../../text/problem';
import { LIMITS } from '../limits';

/** Why a file gave no text, worded to follow "It was left out because". Empty when it is simply not there. */
export interface Skipped {
  because: string;
}

const openFile = promisify(open);
const readBytes = promisify(read);

/** Only the two calls that may wait for the disk go through the thread pool, since each trip costs more than the rest. */
export async function readFile(absolute: string): Promise<string | Skipped> {
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const descriptor = await openFile(
      absolute,
      constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW,
    );
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) return { because: '' };
      if (stats.size > LIMITS.fileBytes)
        return { because: `it is larger than ${LIMITS.fileBytes / 1024} KB` };
      const { buffer, bytesRead } = await readBytes(
        descriptor,
        Buffer.allocUnsafe(stats.size),
        0,
        stats.size,
        0,
      );
      const text = decodeLeniently(buffer.subarray(0, bytesRead));
      return text.includes('\0') ? { because: 'it is not text' } : text;
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    return skippedBy(error);
  }
}

export function skippedBy(error: unknown): Skipped {
  const code = codeOf(error) ?? 'an unknown error';
  return { because: code === 'ENOENT' ? '' : `it could not be read (${code})` };
}
