import { addressesIn } from '../../llm/links';
import { shorten } from '../../text/phrases';
import type { Evidence } from '../../workspace/evidence';
import type { Workspace } from '../../workspace/port';

const LONGEST_POINT = 400;
/** `src/orders.js:12`, perhaps followed by the quote. */
const PLACE = /(?<![\w./@-])([\w@./-]+\.[a-z]\w{0,9}):(\d+)(?:[\s:(]{0,3}(?:"([^"]+)"|`([^`]+)`))?/gi;

interface CheckedText {
  text: string;
  evidence: Evidence | undefined;
  /** Every citation was found in the workspace. Those that were not are gone from the text. */
  holds: boolean;
}

/** Checks the citations in and beside an agent's text, and takes out its links: no search of ours returned them. */
export async function checkedText(
  whole: string,
  citations: Evidence[],
  workspace: Workspace,
): Promise<CheckedText> {
  const cut = whole.slice(0, 4 * LONGEST_POINT);
  let text = addressesIn(cut).reduce((rest, address) => rest.replace(address, '(link removed)'), cut);
  const found = await Promise.all(citations.map((cited) => locate(cited, workspace)));
  for (const [place, file = '', line, quoted, ticked] of [...text.matchAll(PLACE)]) {
    const evidence = await locate({ file, line: Number(line), quote: quoted ?? ticked ?? '' }, workspace);
    const checked = evidence ? place.replace(/:\d+/, `:${evidence.line}`) : '(citation not found)';
    text = text.replace(place, () => checked);
    found.push(evidence);
  }
  return { text: shorten(text, LONGEST_POINT), evidence: found.find(Boolean), holds: found.every(Boolean) };
}

/** Without a quote, the line must at least exist. What is shown is then the line itself. */
async function locate(cited: Evidence, workspace: Workspace): Promise<Evidence | undefined> {
  const quote = cited.quote.trim() || (await workspace.excerpt(cited, 1))?.trim().slice(0, 200);
  return quote === undefined ? undefined : workspace.locate({ ...cited, quote });
}
