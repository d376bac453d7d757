import { extensionOf } from '../files/paths';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import { forEachPaced, type Pause } from '../pace';

const HASH_COMMENTS = new Set(['py', 'rb', 'ex', 'exs', 'php', 'pl', 'r', 'sh', 'graphql']);

/** A file's lines with comments, documentation strings and minified lines blanked, each at its own index. */
export async function codeLines(file: TextFile, pause: Pause): Promise<string[]> {
  const extension = extensionOf(file.path);
  const comment = HASH_COMMENTS.has(extension)
    ? /(^|\s)(#(?![[{])|\/\/).*/
    : extension === 'sql'
      ? /(^|\s)--.*/
      : /(^|\s)\/\/.*/;
  const lines: string[] = [];
  let closer: string | undefined;
  await forEachPaced(file.lines, pause, (text) => {
    if (closer !== undefined) {
      if (text.includes(closer)) closer = undefined;
      lines.push('');
      return;
    }
    const [opened, opener] = /^\s*(?:@\w*doc\s+(?:~S)?|r)?(\/\*|"""|'''|=begin)/.exec(text) ?? [];
    // A line of nothing but quotes may as well end a string that began after some code.
    const endsString = opener && opener !== '/*' && isInString(lines, opener);
    if (opened && opener && !endsString) {
      const end = opener === '/*' ? '*/' : opener === '=begin' ? '=end' : opener;
      if (!text.includes(end, opened.length)) closer = end;
      lines.push('');
    } else lines.push(text.length > LIMITS.lineLength ? '' : text.replace(comment, '').trimEnd());
  });
  return lines;
}

function isInString(before: string[], quotes: string): boolean {
  const last = before.slice(-200).findLast((line) => line.includes(quotes));
  return (
    last !== undefined &&
    last.split(quotes).length === 2 &&
    !last.trimStart().startsWith(quotes) &&
    !/^\W*$/.test(last)
  );
}
