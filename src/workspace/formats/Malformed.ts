import { LIMITS } from '../limits';

/** A file that its parser refuses. */
export class Malformed extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

export const tooDeep = (line: number): Malformed =>
  new Malformed(`it is nested more than ${LIMITS.nesting} levels deep`, line);

export const invalid = (
  format: keyof typeof LIMITS.parsedCharacters,
  cause: string,
  line: number,
): Malformed => new Malformed(`line ${line} is not valid ${format} (${cause})`, line);
