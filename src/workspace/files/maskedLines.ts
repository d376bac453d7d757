import { languageOf } from '../catalogue/languages';
import { LIMITS } from '../limits';
import { leadsToSecret, secretStarts } from './secrets';
import type { TextFile } from './TextFile';

export const MASK = '[hidden]';

/** In these, as in settings files, a value needs no quotes. */
const BARE_VALUES = /^(sh|bash|bat|ps1|ipynb)$/;
/** `Password: form.Password` or `token=token` passes a value on, and holds none. */
const EXPRESSION = /^[!&*]?[A-Za-z_$][A-Za-z_$.?]*(?:[([<].*|[\s,;)].*)?$|^[{([]/;
const PLACEHOLDER = /^(?:\$\{\{[\w. ]+\}\}|\$?\{[\w.]+\}|\$[A-Za-z_]+|%[sv])(?=$|[\s"'`&])/;
const LITERAL = /^([a-z@]?(["'`]))(?!\2\2)(?:\\.|(?!\2)[^\\])*\2/;
const MAY_OPEN_A_BLOCK = /-----BEGIN|secret|pass|pwd|token|credential|salt|key/i;
const LONGEST_BLOCK = 200;

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** Gives each line of a file, counted from 1, with the values of its secrets masked and the code around them kept. */
export function maskedLines(file: TextFile): (line: number) => string {
  const language = languageOf(file.path);
  const isCode = language !== undefined && !BARE_VALUES.test(language);
  const hidden = linesInsideSecrets(file.lines, isCode);
  return (line) => {
    const text = file.lines[line - 1] ?? '';
    if (hidden.has(line - 1)) return text.slice(0, Math.min(indentOf(text), 40)) + MASK;
    // A secret that starts before the end of what is shown may only be recognised by what comes after.
    const masked = maskLine(text.slice(0, 2 * LIMITS.lineLength), isCode);
    if (text.length <= LIMITS.lineLength) return masked;
    const overhang = Math.max(0, Math.min(text.length, 2 * LIMITS.lineLength) - LIMITS.lineLength);
    return `${masked.slice(0, Math.max(masked.indexOf(MASK), masked.length - overhang, 0))}…`;
  };
}

function maskLine(line: string, isCode: boolean): string {
  let [masked, done] = ['', 0];
  for (const start of secretStarts(line)) {
    const [before, rest] = [line.slice(0, start), line.slice(start)];
    if (start < done || PLACEHOLDER.test(rest)) continue;
    const [literal, opening, quote] = LITERAL.exec(rest) ?? [];
    // After a user's name comes the password, so a value that is followed by another hides the rest of the line.
    if (literal && opening && quote && !/^\s*[,+.]?\s*["'`]/.test(rest.slice(literal.length))) {
      masked += line.slice(done, start) + opening + MASK + quote;
      done = start + literal.length;
    } else if (literal || !isCode || !/^[^"'`#/]*[:=]\s*$/.test(before) || !EXPRESSION.test(rest)) {
      return masked + line.slice(done, start) + MASK;
    }
  }
  return masked + line.slice(done);
}

/** The lines, counted from 0, that go on with a secret which an earlier line began or announced. */
function linesInsideSecrets(lines: readonly string[], isCode: boolean): Set<number> {
  const hidden = new Set<number>();
  for (const [index, whole] of lines.entries()) {
    const line = whole.slice(0, LIMITS.lineLength);
    if (hidden.has(index) || !MAY_OPEN_A_BLOCK.test(line)) continue;
    const length = lengthOfBlock(line, () => lines.slice(index + 1, index + 1 + LONGEST_BLOCK), isCode);
    for (let offset = 1; offset <= length; offset++) hidden.add(index + offset);
  }
  return hidden;
}

function lengthOfBlock(line: string, following: () => string[], isCode: boolean): number {
  const through = (closer: string) => following().findIndex((text) => text.includes(closer)) + 1;
  if (line.includes('-----BEGIN')) return line.includes('-----END') ? 0 : through('-----END');
  if (/"""|'''|`/.test(line)) {
    const opener = /^[a-z]?("""|'''|`)(?!.*\1)/.exec(line.slice(secretStarts(line).at(-1) ?? line.length));
    if (opener?.[1]) return through(opener[1]);
  }
  if (!leadsToSecret(line, '"')) return 0;
  const isValue = (text: string) =>
    isCode
      ? /^\s*["'`][^"'`]*["'`][\s+,;)\\]*$/.test(text)
      : indentOf(text) > indentOf(line) && (/[|>]-?$/.test(line.trimEnd()) || !/:(\s|$)/.test(text));
  const rest = following();
  const end = rest.findIndex((text) => !isValue(text.slice(0, LIMITS.lineLength)));
  return end < 0 ? rest.length : end;
}
