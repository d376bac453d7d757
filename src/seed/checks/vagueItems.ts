import { findVagueWording } from '../../language/vagueWording';
import { oneLine } from '../../text/phrases';
import { type Flaw, type Fix, headOf, replacement, type Span, warning } from '../diagnostic';
import type { SeedItem, SeedSource } from '../items';
import { isLeftToBuilder } from '../nonGoals';

const WHAT_IS_WRONG: Record<string, string> = {
  subjective: 'is a matter of opinion',
  loophole: 'leaves a way out',
  'open-ended': 'leaves the list open',
  quantity: 'has no exact measure',
  comparison: 'has no baseline',
  placeholder: 'leaves a decision open',
};

const MOST_PER_ITEM = 10;

/** The sentence still reads without one of these. */
const REMOVABLE =
  /^(?:(?:if|where|when)\w* |as (?:needed|necessary|appropriate)$|etc$|and so |ideally|preferably)/i;

/** Vague wording in what binds the builder. A non-goal, or what is left to the builder, may well be loose. */
export function vagueItems({ text }: SeedSource, items: readonly SeedItem[]): Flaw[] {
  return items
    .filter(
      (item) => item.kind === 'criterion' || (item.kind === 'constraint' && !isLeftToBuilder(item.text)),
    )
    .flatMap(({ text: wording, wording: node }) =>
      findVagueWording(wording)
        .slice(0, MOST_PER_ITEM)
        .map(({ term, index, category, advice }) => {
          // Quotes and escapes shift offsets, so the term is found again by its number of occurrence.
          const earlier = wording.slice(0, index).split(term).length - 1;
          const pieces = text.slice(node.start, node.end).split(term);
          const start = node.start + pieces.slice(0, earlier + 1).join(term).length;
          const span = earlier + 1 < pieces.length ? { start, end: start + term.length } : undefined;
          const message = `"${oneLine(term)}" ${WHAT_IS_WRONG[category] ?? 'is vague'}. ${advice}`;
          const fixes = span && index > 0 && REMOVABLE.test(term) ? [removal(text, span, term)] : [];
          return { ...warning('vague', message, span ?? headOf(text, node), fixes), anchor: node.start };
        }),
    );
}

function removal(text: string, { start, end }: Span, term: string): Fix {
  const before = /,? *$/.exec(text.slice(Math.max(0, start - 8), start))?.[0] ?? '';
  const after =
    (before.startsWith(',') ? /^\.?,|^\.(?= +[a-z])/ : /^\.(?= +[a-z])/).exec(
      text.slice(end, end + 8),
    )?.[0] ?? '';
  return replacement(`Remove "${term}"`, { start: start - before.length, end: end + after.length }, '');
}
