import { structuredPatch } from 'diff';
import { maskedLines } from '../files/maskedLines';
import type { TextFile } from '../files/TextFile';

const CONTEXT_LINES = 10;
/** Past this many changed lines a file counts as written anew, which keeps the comparison quick. */
const MOST_EDITS = 1000;

/** The lines that differ and those around them. Each is taken from its own file, with secrets masked. */
export function diffOf(before: TextFile | undefined, after: TextFile): string[] {
  const current = maskedLines(after);
  const options = { context: CONTEXT_LINES, maxEditLength: MOST_EDITS };
  const patch = before && structuredPatch('', '', before.text, after.text, '', '', options);
  if (!before || !patch)
    return after.text
      .trimEnd()
      .split('\n')
      .map((_, index) => `+${index + 1}: ${current(index + 1)}`);

  const earlier = maskedLines(before);
  return patch.hunks.flatMap(({ oldStart, newStart, lines }, index) => {
    let [oldLine, newLine] = [oldStart, newStart];
    const shown = lines.flatMap(([mark]) => {
      if (mark === '-') return `-: ${earlier(oldLine++)}`;
      if (mark === ' ') oldLine += 1;
      return mark === '+' || mark === ' ' ? `${mark}${newLine}: ${current(newLine++)}` : [];
    });
    return index === 0 ? shown : ['…', ...shown];
  });
}
