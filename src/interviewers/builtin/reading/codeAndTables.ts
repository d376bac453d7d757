import { isScopeColumn, saysNotWanted, sectionNamed } from '../../../language/briefs';
import { yesOrNo } from '../../../language/yesOrNo';
import { counted, oneLine, typedText } from '../../../text/phrases';
import type { Block } from './Block';
import type { Passage, Scope } from './Passage';
import { scenariosIn } from './scenariosIn';

/** A pasted log can be longer than a seed may be. Its whole text stays in the interview. */
const LONGEST_CODE = 2000;
const LONGEST_HEADER = 80;

/** Gherkin gives a criterion for each scenario. Any other code is context, unless it stands under "Verification". */
export function codePassages(code: Extract<Block, { form: 'code' }>, scope: Scope, typed: string): Passage[] {
  const lines = code.text.split('\n');
  if (/^(?:gherkin|feature|cucumber)$/i.test(code.language)) {
    const section = scope.section === 'non-goal' ? scope.section : 'criterion';
    const scenarios = scenariosIn(code.text);
    // Steps that do not parse are still meant to bind.
    if (scenarios.length === 0) return [{ ...scope, ...code, section, text: oneLine(code.text) }];
    const source = typed.slice(code.start, code.end);
    let searchFrom = 0;
    const find = (line: number) =>
      (searchFrom = Math.max(searchFrom, source.indexOf(lines[line]?.trim() ?? '', searchFrom)));
    return scenarios.map(({ text, firstLine, lastLine }) => {
      const start = code.start + find(firstLine);
      for (let line = firstLine + 1; line <= lastLine; line += 1) find(line);
      return {
        ...scope,
        section,
        text,
        start,
        end: code.start + searchFrom + (lines[lastLine]?.trim().length ?? 0),
      };
    });
  }
  if (scope.section === 'verification' && lines.length === 1 && code.text.length <= LONGEST_CODE)
    return [{ ...scope, ...code, text: `\`${code.text.replace(/^\$ /, '')}\`` }];

  const leftOut = counted(code.text.length - LONGEST_CODE, 'more character');
  const text =
    code.text.length > LONGEST_CODE
      ? `${typedText(code.text.slice(0, LONGEST_CODE)) ?? ''}… (${leftOut})`
      : code.text;
  const end = Math.min(code.end, code.start + 2 * LONGEST_CODE);
  return [{ ...scope, section: 'context', text, start: code.start, end, isCode: true }];
}

/** Each row is a passage, with its cells named by the header. The header itself states nothing. */
export function tablePassages({ header, rows }: Extract<Block, { form: 'table' }>, scope: Scope): Passage[] {
  const columnSections = header.map(sectionNamed);
  const scopeColumn = header.findIndex(isScopeColumn);
  return rows.flatMap(({ cells, start, end }): Passage[] => {
    const row = { ...scope, start, end, isListed: true };
    // "In scope | Out of scope" is two lists side by side.
    if (columnSections.includes('non-goal') && columnSections.every(Boolean))
      return cells.map((text, column) => ({ ...row, text, section: columnSections[column] }));
    if (scope.section === 'data')
      return [{ ...row, text: `${cells[0] ?? ''}: ${cells.slice(1).join(', ')}` }];

    const isLeftOut = scopeColumn > 0 && saysNotWanted(cells[scopeColumn] ?? '');
    const named = cells.map((cell, column) => {
      const name = header[column]?.slice(0, LONGEST_HEADER).replace(/[?:]$/, '');
      if (cell === '' || (column === scopeColumn && (isLeftOut || yesOrNo(cell) === 'yes'))) return '';
      return name && (column > 0 || scopeColumn <= 0) ? `${name}: ${cell}` : cell;
    });
    return [
      { ...row, text: named.filter(Boolean).join('; '), section: isLeftOut ? 'non-goal' : scope.section },
    ];
  });
}
