import { addressesIn } from '../../llm/links';
import { shorten } from '../../text/phrases';
import type { Evidence } from '../../workspace/evidence';
import type { Workspace } from '../../workspace/port';
import { isFields, type Point, textIn } from './points';

const LONGEST_POINT = 400;
/** `src/orders.js:12`, perhaps followed by the quote. */
const PLACE = /(?<![\w./@-])([\w@./-]+\.[a-z]\w{0,9}):(\d+)(?:[\s:(]{0,3}(?:"([^"]+)"|`([^`]+)`))?/gi;

interface Vouched {
  text: string;
  evidence: Evidence | undefined;
  /** Every citation was found in the workspace. Those that were not are gone from the text. */
  holds: boolean;
}

/** Checks a point's citations, and takes out its links: no search of ours returned them. */
export async function vouch({ text: whole, fields }: Point, workspace: Workspace): Promise<Vouched> {
  const cut = whole.slice(0, 4 * LONGEST_POINT);
  let text = addressesIn(cut).reduce((rest, address) => rest.replace(address, '(link removed)'), cut);
  const found = await Promise.all(citationsIn(fields).map((cited) => locate(cited, workspace)));
  for (const [place, file = '', line, quoted, ticked] of [...text.matchAll(PLACE)]) {
    const evidence = await locate({ file, line: Number(line), quote: quoted ?? ticked ?? '' }, workspace);
    const checked = evidence ? place.replace(/:\d+/, `:${evidence.line}`) : '(citation not found)';
    text = text.replace(place, () => checked);
    found.push(evidence);
  }
  return { text: shorten(text, LONGEST_POINT), evidence: found.find(Boolean), holds: found.every(Boolean) };
}

function citationsIn(fields: Point['fields']): Evidence[] {
  const candidates = [fields, fields.evidence, fields.citation, fields.citations].flat().filter(isFields);
  return candidates.slice(0, 10).flatMap((cited) => {
    const file = textIn(cited, 'file', 'path');
    return file === undefined
      ? []
      : { file, line: Number(cited.line) || 1, quote: textIn(cited, 'quote', 'snippet') ?? '' };
  });
}

/** Without a quote, the line must at least exist. What is shown is then the line itself. */
async function locate(cited: Evidence, workspace: Workspace): Promise<Evidence | undefined> {
  const place = { ...cited, file: cited.file.replaceAll('\\', '/').replace(/^\.\//, '') };
  const quote = cited.quote.trim() || (await workspace.excerpt(place, 1))?.trim().slice(0, 200);
  return quote === undefined ? undefined : workspace.locate({ ...place, quote });
}
