import { LIMITS } from '../limits';
import { Malformed, tooDeep } from './Malformed';

/** A part of a TOML file that is valid by itself, if the file is. */
export interface Piece {
  text: string;
  linesBefore: number;
  /** How many arrays and inline tables it leaves for the next piece to go on with. */
  leavesOpen: number;
}

const PIECE = 4096;
const LONGEST_PIECE = 4 * PIECE;
const TOKEN =
  /"""(?:\\[^]|[^\\])*?(?:"{3,5}|$)|'''[^]*?(?:'{3,5}|$)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*|[[\]{},\n]|$/g;
const CLOSERS = new Map([
  ['[', ']'],
  ['{', '}'],
]);

/** Cuts a file between entries, or after a comma, where the open brackets are closed and then opened again. */
export function* piecesOf(source: string): Generator<Piece> {
  const open: string[] = [];
  let [text, taken, line, linesBefore] = ['', 0, 1, 0];
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    text += source.slice(taken, index) + shortened(token);
    taken = index + token.length;
    if (text.length > LONGEST_PIECE) throw new Malformed(`the entry at line ${line} is too long`, line);
    line += token.split('\n').length - 1;
    if (CLOSERS.has(token) && open.push(token) > LIMITS.nesting) throw tooDeep(line);
    if (token === ']' || token === '}') open.pop();
    if (text.length < PIECE || token !== (open.length > 0 ? ',' : '\n')) continue;

    const closers = open.map((bracket) => CLOSERS.get(bracket)).reverse();
    yield { text: text + closers.join(''), linesBefore, leavesOpen: open.length };
    text = open.map((bracket, depth) => (open[depth - 1] === '[' ? bracket : `rest=${bracket}`)).join('');
    linesBefore = line - 1;
  }
  yield { text, linesBefore, leavesOpen: 0 };
}

/** No fact is read from a text this long, and a far longer one overflows the parser's stack. Its lines stay. */
function shortened(token: string): string {
  if (token.startsWith('#')) return '';
  if (token.length <= PIECE) return token;
  const quotes = /^("""|'''|.)/.exec(token)?.[0] ?? '';
  return `${token.endsWith(quotes) ? '""' : '"'}${token.replace(/[^\n]+/g, '')}`;
}
