import {
  Composer,
  type CST,
  type ErrorCode,
  isScalar,
  Lexer,
  type ParsedNode,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { error, type Flaw, type Fix, replacement, type Span } from '../diagnostic';
import { quoted } from './scalars';

const QUOTE_IT = 'Put the text in quotes.';

/** The parser's own words serve for the rest. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: `A colon and a space inside text start a new key. ${QUOTE_IT} If it is a key, check the indentation.`,
  BAD_SCALAR_START: `Text cannot start with this character. ${QUOTE_IT}`,
  BAD_DQ_ESCAPE: 'In double quotes a backslash starts an escape. Double it, or use single quotes.',
  BAD_INDENT: 'This line is not indented like the other keys or items beside it. Line them up.',
  TAB_AS_INDENT: 'YAML does not allow tabs in indentation. Use spaces.',
};

export const MOST_DEPTH = 100;
const REFUSED_CHARACTER = /[^\P{Cc}\t\n\r]|[\u2028\u2029\ufffe\uffff]/u;

/** The syntax tree with every scalar left as text, or the first fault: later ones mostly follow from it. */
export function parseSyntax(text: string): { contents: ParsedNode | null; findings: Flaw[] } {
  const refused = REFUSED_CHARACTER.exec(text);
  if (refused) return { contents: null, findings: [refusedCharacter(refused[0], refused.index)] };
  // A lone carriage return ends a line too. Offsets stay as they are.
  const tokens = tokensOf(text.replace(/\r(?!\n)/g, '\n'));
  if (typeof tokens === 'number')
    return refusal(`This is nested more than ${MOST_DEPTH} levels deep.`, tokens);
  const composer = new Composer({
    schema: 'failsafe',
    resolveKnownTags: false,
    merge: false,
    uniqueKeys: false,
  });
  const [document, second] = composer.compose(tokens, true, text.length);
  if (second)
    return refusal(
      'A seed is one YAML document, and a second starts here. Remove it, or split the file.',
      second.range[0],
    );
  const { contents = null, errors: [fault] = [] } = document ?? {};
  return {
    contents,
    findings: fault ? [pasteError(text, fault) ?? syntaxError(text, fault)] : beyondVersion11(text, contents),
  };
}

/** Or the offset at which the nesting gets too deep: the parser would take minutes to reach the end of it. */
function tokensOf(text: string): CST.Token[] | number {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MOST_DEPTH) return parser.offset;
  }
  return [...tokens, ...parser.end()];
}

function refusal(message: string, start: number): ReturnType<typeof parseSyntax> {
  return { contents: null, findings: [error('yaml', message, { start, end: start })] };
}

/** The parser knows YAML 1.2, which allows tabs between words, `?` inside brackets and a colon with no key. */
function beyondVersion11(text: string, contents: ParsedNode | null): Flaw[] {
  if (!/[\t?]|^[ -]*:/m.test(text)) return [];
  const findings: Flaw[] = [];
  const refuse = (message: string, span: Span, ...fixes: Fix[]) =>
    findings.push(error('yaml-1.1', message, span, fixes));
  let checked = 0;
  const refuseTabsUpTo = (end: number) => {
    for (const { 0: found, index } of text.slice(checked, end).matchAll(/(?<!\S)#.*|\t+/g)) {
      if (found.startsWith('#')) continue;
      const span = { start: checked + index, end: checked + index + found.length };
      const message = 'YAML 1.1 allows a tab only inside quotes. Use a space.';
      refuse(message, span, replacement('Use a space', span, ' '));
    }
  };
  visit(contents, (role, node, ancestors) => {
    if (!isScalar(node) || !node.range) return;
    const [start, end] = node.range;
    const isStranded = role === 'key' && (node.source === '' || /^ *[\r\n]/.test(text.slice(end, end + 80)));
    if (isStranded && !text.slice(Math.max(0, start - 2), start).includes('?')) {
      refuse('A key and its colon must stand together on one line.', { start, end });
    }
    if (node.type !== 'PLAIN') {
      refuseTabsUpTo(start);
      checked = end;
    } else if (
      node.source?.includes('?') &&
      ancestors.slice(-2).some((each) => 'flow' in each && each.flow)
    ) {
      const fix = replacement('Put it in quotes', { start, end }, quoted(node.source));
      refuse(`Inside brackets, YAML 1.1 ends text at "?". ${QUOTE_IT}`, { start, end }, fix);
    }
  });
  refuseTabsUpTo(text.length);
  return findings;
}

function refusedCharacter(character: string, start: number): Flaw {
  const span = { start, end: start + 1 };
  if (character === '\0') {
    const cause =
      'This file holds NUL characters, as UTF-16 without a byte order mark does. Save it as UTF-8.';
    return error('yaml', cause, span);
  }
  const hex = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const message = `YAML 1.1 does not read the character U+${hex} as text. Remove it, or write \\u${hex} in double quotes.`;
  return error('yaml', message, span, [replacement('Remove it', span, '')]);
}

/** What text brings along from a chat or a web page. The parser's words for these name no cause. */
const PASTED = [
  {
    pattern: /^```.*(?:\r?\n)?/gm,
    message: 'This is a Markdown code fence, which is no part of the YAML. Remove it.',
    fix: { title: 'Remove the fences', text: '' },
  },
  {
    pattern: /\u00a0(?<=^[ \u00a0]{0,80}(?:-|(?:- )?\w{1,40}:)?\u00a0)/gm,
    message: 'This is a no-break space (U+00A0), which YAML does not read as a space. Type a plain one.',
    fix: { title: 'Use plain spaces', text: ' ' },
  },
];

function pasteError(text: string, { pos }: YAMLError): Flaw | undefined {
  for (const { pattern, message, fix } of PASTED) {
    const edits = Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
      text: fix.text,
    }));
    const [first] = edits;
    if (!first || first.start > pos[1]) continue;
    return error('yaml', message, first, [{ title: fix.title, edits }]);
  }
  return undefined;
}

/** How Markdown and word processors start an item, and a dash that lacks its space. */
const FOREIGN_BULLET = /^( *)(- \[[ xX]\] +|[*+•–] +|-(?=\p{L}))/u;

function syntaxError(text: string, { code, message, pos }: YAMLError): Flaw {
  const start = Math.min(pos[0], text.trimEnd().length);
  const lineStart = start === 0 ? 0 : text.lastIndexOf('\n', start - 1) + 1;
  const line = /^.*/.exec(text.slice(lineStart))?.[0].trimEnd() ?? '';
  const [, indent = '', bullet] = (code === 'TAB_AS_INDENT' ? null : FOREIGN_BULLET.exec(line)) ?? [];
  if (bullet) {
    const mark = { start: lineStart + indent.length, end: lineStart + indent.length + bullet.length };
    const cause = 'An item of a YAML list starts with a dash and a space, and has no other mark.';
    return error('yaml', cause, mark, [replacement('Start it with "- "', mark, '- ')]);
  }
  return error(
    'yaml',
    CAUSES[code] ?? `This is not valid YAML: ${message.slice(0, 200)}.`,
    { start, end: Math.max(start, Math.min(pos[1], lineStart + line.length)) },
    code === 'TAB_AS_INDENT' ? [untabbed(text)] : quotingFix(code, line, lineStart),
  );
}

function untabbed(text: string): Fix {
  const edits = Array.from(text.matchAll(/^ *\t[ \t]*/gm), ({ 0: indent, index }) => ({
    start: index,
    end: index + indent.length,
    text: indent.replaceAll('\t', '  '),
  }));
  return { title: 'Indent with spaces', edits };
}

function quotingFix(code: ErrorCode, line: string, lineStart: number): Fix[] {
  const lead = /^\s*(?:- +)?(?:[a-z_]+: +)?/.exec(line)?.[0] ?? '';
  const value = line.slice(lead.length);
  const span = { start: lineStart + lead.length, end: lineStart + line.length };
  if (code === 'BAD_DQ_ESCAPE' && /^".*"$/.test(value)) {
    return [replacement('Keep the backslashes as written', span, quoted(value.slice(1, -1)))];
  }
  const helps = lead.trim() !== '' && /: |:$|^[@`%]|^(?:"[^"]*"|'[^']*'|\[[^\]]*\]) *[^\s#]/.test(value);
  return helps ? [replacement('Put the text in quotes', span, quoted(value))] : [];
}
