import type { TextFile } from '../files/TextFile';
import type { Pause } from '../pace';

// Manifests that are programs have no parser here. Brackets and quotes that do not pair up still show a broken one.

const END = '$(?![^])';
const INTERPOLATED = String.raw`"(?:[$#]\{[^}\n]{0,400}\}|[$#](?!\{)|\\[^]|[^"\\\n$#]){0,4000}"`;
const SINGLE = String.raw`'(?:\\[^]|[^'\\\n]){0,4000}'`;
const TRIPLE = String.raw`"""[^]*?(?:"{3,}|${END})|'''[^]*?(?:'''|${END})`;
const SLASHED = String.raw`(?<=[~(,=] ?|\bwhen )/(?![/*])(?:\\.|[^/\\\n]){1,400}/`;

const tokens = (passed: string[], open: string, close: string, quotes: string) =>
  new RegExp(`${passed.join('|')}|(?<open>${open})|(?<close>${close})|(?<quote>${quotes})`, 'gm');

/** Each matches first what is passed over: strings and comments. */
const SYNTAXES = {
  gradle: tokens(
    [TRIPLE, INTERPOLATED, SINGLE, String.raw`/\*[^]*?(?:\*/|${END})|//.*|\x60[^\x60\n]{0,200}\x60`, SLASHED],
    '[({[]',
    String.raw`[)}\]]`,
    `["']`,
  ),
  ruby: tokens(
    [
      String.raw`<<[~-]?["']?(?<tag>[A-Z_]{2,40})\b[^]*?(?:^[ \t]{0,80}\k<tag>\b|${END})`,
      String.raw`^=begin[^]*?(?:^=end|${END})|^__END__[^]*|#.*|%[qQr](?:\{.{0,400}\}|\(.{0,400}\))`,
      INTERPOLATED,
      SINGLE,
      SLASHED,
    ],
    String.raw`[({[]|(?<![.:])\b(?:do|(?<=(?:^|[=(;])[ \t]{0,80})(?:if|unless|case|begin|def|class|module))\b(?!:)`,
    String.raw`[)}\]]|(?<![.:])\bend\b(?!:)`,
    `["']`,
  ),
  cmake: tokens(
    [String.raw`#?\[(?<level>={0,200})\[[^]*?(?:\]\k<level>\]|${END})|#.*|\\.|"(?:\\[^]|[^"\\])*"`],
    String.raw`\(`,
    String.raw`\)`,
    '"',
  ),
};

export type Syntax = keyof typeof SYNTAXES;

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** The first sign that a file is broken: its line, and the cause as the rest of a sentence. */
export async function faultIn(
  file: TextFile,
  syntax: Syntax | undefined,
  pause: Pause,
): Promise<{ line: number; cause: string } | undefined> {
  const fault = (offset: number, what: string) => {
    const line = file.lineAt(offset);
    return { line, cause: `line ${line} ${what}` };
  };
  const conflict = file.text.search(/^<{7}(?: |$)/m);
  if (conflict >= 0) return fault(conflict, 'starts a merge conflict');
  if (!syntax) return undefined;

  const unclosed: { token: string; index: number }[] = [];
  let count = 0;
  for (const { 0: token, index, groups = {} } of file.text.matchAll(SYNTAXES[syntax])) {
    if (++count % 256 === 0) await pause();
    if (groups['quote']) return fault(index, 'has a quote that is never closed');
    if (groups['open']) unclosed.push({ token, index });
    if (!groups['close']) continue;
    const last = unclosed.at(-1);
    if (!last) return fault(index, `has "${token}", which closes nothing`);
    if ((CLOSERS[last.token] ?? 'end') !== token) break;
    unclosed.pop();
  }
  const last = unclosed.at(-1);
  return last && fault(last.index, `has "${last.token}", which is never closed`);
}
