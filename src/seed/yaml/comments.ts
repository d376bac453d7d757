import { CST, Lexer } from 'yaml';
import type { Located } from './readYaml';

/** A key with its value, or an item of a list. */
export interface Place {
  /** The offset of the key, or of the item's value. */
  start: number;
  /** The key, or the item's index. */
  step: string;
  node: Located;
  parent: Place | undefined;
}

export interface Comment {
  /** From the `#` to the end of its line. */
  text: string;
  /** Undefined for the head of the file, which is `above`, and its foot, which is `below`. */
  place: Place | undefined;
  side: 'above' | 'beside' | 'below';
}

export function lineStartAt(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The spaces that the line at an offset begins with. */
export function indentAt(text: string, offset: number): string {
  const spaces = / */y;
  spaces.lastIndex = lineStartAt(text, offset);
  return spaces.exec(text)?.[0] ?? '';
}

/** The comments of a YAML text whose lines end in `\n`, each with what it stands by. */
export function commentsIn(text: string, root: Located | undefined): Comment[] {
  const places = root ? placesIn(root, undefined).sort((a, b) => a.start - b.start) : [];
  let passed = 0;
  return commentOffsets(text).map(({ start, text: comment }) => {
    while ((places[passed]?.start ?? Infinity) < start) passed += 1;
    const [previous, next] = [places[passed - 1], places[passed]];
    if (!previous) return { text: comment, place: undefined, side: 'above' };

    const lineStart = lineStartAt(text, start);
    const indent = indentAt(text, start).length;
    if (lineStart + indent < start) {
      let place = previous;
      while (place.parent && place.parent.start >= lineStart) place = place.parent;
      return { text: comment, place, side: 'beside' };
    }
    if (indent <= (next ? indentAt(text, next.start).length : 0)) {
      return { text: comment, place: next, side: next ? 'above' : 'below' };
    }
    // It is indented further than what follows, so it closes the list or map above it.
    let place = previous;
    while (place.parent && indentAt(text, place.parent.start).length >= indent) place = place.parent;
    return { text: comment, place, side: 'below' };
  });
}

function placesIn(collection: Located, parent: Place | undefined): Place[] {
  if (collection.style === 'alias') return [];
  return [...collection.children].flatMap(([step, node]) => {
    const place = { start: node.key?.start ?? node.start, step, node, parent };
    return [place, ...placesIn(node, place)];
  });
}

/** The lexer knows a `#` in quotes or in a block of text from one that starts a comment. */
function commentOffsets(text: string): { start: number; text: string }[] {
  const comments = [];
  let [offset, isScalar] = [0, false];
  for (const lexeme of new Lexer().lex(text)) {
    if (!isScalar && lexeme.startsWith('#')) comments.push({ start: offset, text: lexeme.trimEnd() });
    const isMarker: boolean = !isScalar && [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(lexeme);
    isScalar = isMarker && lexeme === CST.SCALAR;
    if (!isMarker) offset += lexeme.length;
  }
  return comments;
}
