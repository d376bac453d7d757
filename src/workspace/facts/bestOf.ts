import { depthOf, foldersAbove, nameOf } from '../files/paths';
import type { Census } from './Census';
import { groupBy, isCommand, isStated, SUPPORT, type Finding } from './Finding';

/** A technology that more packages than this share is reported once, for the workspace. */
const MOST_PACKAGES = 4;

/** Among findings of one technology, or of one kind of command, the best for each package that needs its own. */
export function bestOf(group: Finding[], census: Census): Finding[] {
  if (group.every(({ support }) => support === 'mentioned')) return [];
  // Each login method becomes a question, so it is reported only once.
  const byFolder = groupBy(group.toSorted(byMerit), ({ folder, kind }) => (kind === 'auth' ? '' : folder));
  const bests = new Map<string, Finding>();
  for (const [best, ...others] of byFolder.values()) {
    if (best)
      bests.set(best.folder, isVersionDisputed(best, others) ? { ...best, support: 'implied' } : best);
  }

  const outersOf = ({ folder }: Finding) =>
    [...foldersAbove(folder)].flatMap((holder) => bests.get(holder) ?? []);
  const kept = new Set(
    [...bests.values()].filter((inner) => outersOf(inner).every((outer) => addsTo(inner, outer))),
  );
  for (const inner of [...kept])
    for (const outer of outersOf(inner)) if (replaces(inner, outer)) kept.delete(outer);

  const size = ({ folder }: Finding) => (folder === '' ? Infinity : census.count(folder));
  return merged([...kept].sort((a, b) => size(b) - size(a)));
}

export function byMerit(a: Finding, b: Finding): number {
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
function leads(finding: Finding): boolean {
  if (finding.kind === 'auth') return !isStated(finding);
  if (finding.kind === 'runtime') return !!finding.version;
  return isCommand(finding) && !finding.isMinor;
}

const agree = (a: string, b: string) => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

/** A pin above a manifest's minimum is no conflict. Two pins that differ are, and so is an image that differs from a pin. */
function isVersionDisputed({ kind, version, support }: Finding, others: Finding[]): boolean {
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
function addsTo(inner: Finding, outer: Finding): boolean {
  if (isCommand(inner)) {
    const isOtherEcosystem = nameOf(inner.evidence.file) !== nameOf(outer.evidence.file);
    return isStated(inner) || (isOtherEcosystem && inner.value !== outer.value);
  }
  if (isStated(inner) && !isStated(outer)) return true;
  if (!inner.version || !outer.version) return !!inner.version;
  return isStated(inner) && outer.support !== 'pinned' && !agree(inner.version, outer.version);
}

/** A guess about the whole gives way to what a package says. */
const replaces = (inner: Finding, outer: Finding) =>
  !isCommand(outer) && !isStated(outer) && (isStated(inner) || !outer.version);

function merged(findings: Finding[]): Finding[] {
  const [first] = findings;
  if (!first) return [];
  const isUnanimous = findings.every(({ version }) => !version || version === first.version);
  const isOneToolchain = isUnanimous && (first.kind === 'language' || first.kind === 'runtime');
  if (findings.length <= (isOneToolchain ? 1 : MOST_PACKAGES)) return findings;
  if (first.folder === '') return [first];
  if (isCommand(first)) return findings.slice(0, MOST_PACKAGES);
  return [{ ...first, folder: '', support: isUnanimous ? first.support : 'implied' }];
}
