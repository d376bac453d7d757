import { depthOf, foldersAbove, nameOf } from '../files/paths';
import type { Census } from './Census';
import { groupBy, isCommand, isStated, SUPPORT, type Clue } from './Clue';

/** A technology that more packages than this share is reported once, for the workspace. */
const MOST_PACKAGES = 4;

/** Among clues of one technology, or of one kind of command, the best for each package that needs its own. */
export function bestOf(group: Clue[], census: Census): Clue[] {
  if (group.every(({ support }) => support === 'mentioned')) return [];
  // Each login method becomes a question, so it is reported only once.
  const byFolder = groupBy(group.toSorted(byMerit), ({ folder, kind }) => (kind === 'auth' ? '' : folder));
  const bests = new Map<string, Clue>();
  for (const [best, ...others] of byFolder.values()) {
    if (best)
      bests.set(best.folder, isVersionDisputed(best, others) ? { ...best, support: 'implied' } : best);
  }

  const outersOf = ({ folder }: Clue) =>
    [...foldersAbove(folder)].flatMap((holder) => bests.get(holder) ?? []);
  const kept = new Set(
    [...bests.values()].filter((inner) => outersOf(inner).every((outer) => addsTo(inner, outer))),
  );
  for (const inner of [...kept])
    for (const outer of outersOf(inner)) if (replaces(inner, outer)) kept.delete(outer);

  const size = ({ folder }: Clue) => (folder === '' ? Infinity : census.count(folder));
  return merged([...kept].sort((a, b) => size(b) - size(a)));
}

export function byMerit(a: Clue, b: Clue): number {
  return (
    Number(leads(b)) - Number(leads(a)) ||
    SUPPORT[b.support] - SUPPORT[a.support] ||
    (b.weight ?? 0) - (a.weight ?? 0) ||
    Number(b.evidence.quote !== '') - Number(a.evidence.quote !== '') ||
    depthOf(a.evidence.file) - depthOf(b.evidence.file) ||
    (a.evidence.file < b.evidence.file ? -1 : Number(a.evidence.file > b.evidence.file))
  );
}

/** A line of code shows a login method better than a dependency does, and a runtime's version says more than none. */
function leads(clue: Clue): boolean {
  if (clue.kind === 'auth') return !isStated(clue);
  if (clue.kind === 'runtime') return !!clue.version;
  return isCommand(clue) && !clue.isMinor;
}

const agree = (a: string, b: string) => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

/** A pin above a manifest's minimum is no conflict. Two pins that differ are, and so is an image that differs from a pin. */
function isVersionDisputed({ kind, version, support }: Clue, others: Clue[]): boolean {
  if (kind !== 'runtime' || !version) return false;
  return others.some((other) => {
    if (!other.version || agree(version, other.version)) return false;
    if (other.support === support) return true;
    const asksForNewer =
      other.support === 'stated' && other.version.localeCompare(version, 'en', { numeric: true }) > 0;
    return support === 'pinned' && (other.support === 'implied' || asksForNewer);
  });
}

/** Whether a package's finding says anything beyond one in a folder above it. */
function addsTo(inner: Clue, outer: Clue): boolean {
  if (isCommand(inner)) {
    const isOtherEcosystem = nameOf(inner.evidence.file) !== nameOf(outer.evidence.file);
    return isStated(inner) || (isOtherEcosystem && inner.value !== outer.value);
  }
  if (isStated(inner) && !isStated(outer)) return true;
  if (!inner.version || !outer.version) return !!inner.version;
  return isStated(inner) && outer.support !== 'pinned' && !agree(inner.version, outer.version);
}

/** A guess about the whole gives way to what a package says. */
const replaces = (inner: Clue, outer: Clue) =>
  !isCommand(outer) && !isStated(outer) && (isStated(inner) || !outer.version);

function merged(clues: Clue[]): Clue[] {
  const [first] = clues;
  if (!first) return [];
  const isUnanimous = clues.every(({ version }) => !version || version === first.version);
  const isOneToolchain = isUnanimous && (first.kind === 'language' || first.kind === 'runtime');
  if (clues.length <= (isOneToolchain ? 1 : MOST_PACKAGES)) return clues;
  if (first.folder === '') return [first];
  if (isCommand(first)) return clues.slice(0, MOST_PACKAGES);
  return [{ ...first, folder: '', support: isUnanimous ? first.support : 'implied' }];
}
