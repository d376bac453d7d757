import { parseXml as parseDocument, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import type { Pause } from '../pace';
import { invalid, tooDeep } from './Malformed';
import { Tree } from './Tree';

/** The root element. An attribute is a child whose key starts with `@`. */
export async function parseXml(file: TextFile, pause: Pause): Promise<Tree> {
  // Build tools accept blank lines before the declaration, which XML itself forbids.
  const text = file.text.trimStart();
  const skipped = file.text.length - text.length;
  const convert = (element: XmlElement, depth: number): Tree => {
    const node = new Tree(element.name, file.lineAt(element.start + skipped));
    if (depth > LIMITS.nesting) throw tooDeep(node.line);
    for (const [name, value] of Object.entries(element.attributes)) node.add(`@${name}`, node.line, value);
    const inner = element.children.filter((child) => child instanceof XmlElement);
    for (const child of inner) node.children.push(convert(child, depth + 1));
    if (inner.length === 0) node.text = element.text.trim();
    return node;
  };
  try {
    const { root } = parseDocument(text, { includeOffsets: true, ignoreUndefinedEntities: true });
    await pause();
    return root ? convert(root, 0) : new Tree('', 1);
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw invalid(
      'XML',
      error.message.replace(/(:| \(line)[^]*/, '').toLowerCase(),
      error.line + file.lineAt(skipped) - 1,
    );
  }
}
