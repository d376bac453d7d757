import { demandsSomething, sectionNamed } from '../../../language/briefs';
import type { Block, Prose } from './Block';

/** Puts each block under the heading or the lead-in that it follows. */
export function nested(blocks: readonly Block[], typed: string): Block[] {
  const root: Block[] = [];
  const headings: Prose[] = [];
  let leadIns: Prose[] = [];
  for (const [at, block] of blocks.entries()) {
    if (block.form === 'heading') {
      while ((headings.at(-1)?.depth ?? 0) >= (block.depth ?? 1)) headings.pop();
      (headings.at(-1)?.children ?? root).push(block);
      headings.push(block);
      leadIns = [];
      continue;
    }
    const isAboveList = at > 0 && blocks[at + 1]?.form === 'item';
    const leadIn = block.form === 'paragraph' ? asLeadIn(block, isAboveList) : undefined;
    if (block.form === 'paragraph' && endsLeadIns(leadIns, leadIn ?? block, typed)) leadIns = [];
    (leadIns.at(-1)?.children ?? headings.at(-1)?.children ?? root).push(leadIn ?? block);
    if (leadIn) leadIns.push(leadIn);
  }
  return root;
}

function asLeadIn(paragraph: Prose, isAboveList: boolean): Prose | undefined {
  const { text } = paragraph;
  const isBareTitle = isAboveList && text.split(' ', 6).length <= 5 && !/[.!?。]$|: /.test(text);
  const leadsIn = /[:：]$/.test(text) || isBareTitle || sectionNamed(text) !== undefined;
  return leadsIn ? { ...paragraph, form: 'lead-in' } : undefined;
}

/**
 * Nothing marks where a lead-in's reach ends, so it is kept short: one list, or lines up to a blank one.
 * Otherwise a closing remark under "Out of scope:" would be turned into a non-goal.
 */
function endsLeadIns(leadIns: Prose[], next: Prose, typed: string): boolean {
  const leadIn = leadIns.at(-1);
  const [first, last] = [leadIn?.children[0], leadIn?.children.at(-1)];
  if (!leadIn || !first || !last)
    return next.form === 'lead-in' && (leadIns.length > 1 || sectionNamed(next.text) !== undefined);
  if (next.form === 'lead-in' || last.form !== 'paragraph') return true;
  const isBlankBetween = (above: Block, below: Block) => /\n\s*\n/.test(typed.slice(above.end, below.start));
  // Text copied from a page has a blank line after every line, so there a blank line ends nothing.
  const isDoubleSpaced = isBlankBetween(leadIn, first) && sectionNamed(leadIn.text) !== undefined;
  return (
    isBlankBetween(last, next) &&
    (!isDoubleSpaced || (demandsSomething(next.text) && !demandsSomething(last.text)))
  );
}
