import { shorten } from '../../text/phrases';
import { type Flaw, warning } from '../diagnostic';
import { takesAnyData } from '../schema';
import { kindOf, quoting } from '../schemaErrors';
import type { Located } from '../yaml/readYaml';

/** `010`, `1:30`, `1.10`, `no` and `on`, which YAML 1.1 turns into 8, 90, 1.1, false and true. */
const SURPRISING = /^(?:[-+]?0\d+|[-+]?\d+(?::\d+)+|\d+\.\d+0|yes|no|on|off)$/i;

/** Values that load without an error, but not as what they seem to say. */
export function silentTraps(text: string, root: Located): Flaw[] {
  const visit = (node: Located, isFree: boolean): Flaw[] => {
    if (node.style === 'alias') return [];
    if (node.style !== 'plain') return [...node.children.values()].flatMap((child) => visit(child, isFree));
    const source = text.slice(node.start, node.end);
    // People put a space after the # of a comment, and none in "issue #12" or "colour #fff".
    const cutOff = /^ #[^\s#].*/.exec(text.slice(node.end, node.end + 2000))?.[0].trimEnd();
    if (typeof node.value === 'string' && cutOff) {
      const whole = { start: node.start, end: node.end + cutOff.length };
      const message = `" #" starts a comment, so "${shorten(cutOff, 40)}" is lost. Put the text in quotes.`;
      return [warning('yaml-1.1', message, { ...whole, start: node.end + 1 }, [quoting(text, whole)])];
    }
    if (!isFree || typeof node.value === 'string' || !SURPRISING.test(source)) return [];
    const message = `YAML 1.1 reads ${source} as ${kindOf(node.value)}. If it is text, put it in quotes.`;
    return [warning('yaml-1.1', message, node, [quoting(text, node)])];
  };
  return [...root.children].flatMap(([key, node]) => visit(node, takesAnyData(key)));
}
