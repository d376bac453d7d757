import { entryFinder, factsIn } from '../../../seed/items';
import { shorten } from '../../../text/phrases';
import type { Evidence } from '../../../workspace/evidence';
import type { Step } from '../port';
import type { Gap, Rule } from './rule';

const MOST_CITATIONS = 200;
/** A shorter quote, such as `return null;`, could be anyone's. */
const DISTINCTIVE_LENGTH = 16;

export const staleFacts: Rule = {
  id: 'stale-fact',
  async find(step) {
    const { seed } = step.lineage.last;
    const entryOf = entryFinder(seed);
    const cited = factsIn(seed).flatMap((text) => {
      const entry = entryOf('fact', text);
      return entry?.evidence ? { text, id: entry.id, evidence: entry.evidence } : [];
    });
    // The build may have added the file that some code has moved to.
    if (cited.length > 0) await step.workspace.scan({ signal: step.signal });
    const gaps: Gap[] = [];
    for (const { text, id, evidence } of cited.slice(0, MOST_CITATIONS)) {
      if (await isInCode(evidence, step)) continue;
      const { file, quote } = evidence;
      const finding = quote === '' ? `${file} is gone.` : `${file} no longer holds "${shorten(quote, 80)}".`;
      gaps.push({
        key: id,
        topic: shorten(text, 80),
        finding,
        text: `The code behind "${shorten(text, 200)}" has changed. Is it still true?`,
        why: finding,
        options: [
          { label: 'No: remove it from the seed', recommended: true, edits: [{ op: 'remove-fact', text }] },
          { label: 'Yes: keep it', edits: [] },
        ],
      });
    }
    return gaps;
  },
};

/** Code that has only moved to another file still bears its fact out. */
async function isInCode(cited: Evidence, { workspace, signal }: Step): Promise<boolean> {
  if (await workspace.locate(cited)) return true;
  if (cited.quote.length < DISTINCTIVE_LENGTH) return false;
  const search = { action: 'search', path: '', text: cited.quote, from: 0, to: 0 } as const;
  const { files } = await workspace.lookUp(search, { maxLines: 20, signal });
  const found = await Promise.all(files.map(({ file }) => workspace.locate({ ...cited, file })));
  return found.some(Boolean);
}
