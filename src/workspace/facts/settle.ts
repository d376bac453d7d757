import type { Fact } from '../../interview/facts';
import { technologyOf } from '../catalogue/technologies';
import { depthOf, foldersAbove, isWithin, nameOf } from '../files/paths';
import type { Pause } from '../pace';
import type { Census } from './Census';
import { groupBy, isStated, SUPPORT, type Finding } from './Finding';

const KINDS: Fact['kind'][] = [
  'language',
  'framework',
  'runtime',
  'database',
  'auth',
  'packageManager',
  'testRunner',
  'ci',
  'testCommand',
  'lintCommand',
  'buildCommand',
  'package',
];

/** A technology that more packages than this share is reported once, for the workspace. */
const MOST_PACKAGES = 4;

const isCommand = ({ kind }: Finding) => kind.endsWith('Command');

function byMerit(a: Finding, b: Finding): number {
  // A line of code shows a login method better than a dependency does, and a version says more than none.
  const lead = (finding: Finding) =>
    finding.kind === 'auth' ? !isStated(finding) : finding.kind === 'runtime' && !!finding.version;
  return (
    Number(lead(b)) - Number(lead(a)) ||
    SUPPORT[b.support] - SUPPORT[a.support] ||
    (b.weight ?? 0) - (a.weight ?? 0) ||
    Number(b.evidence.quote !== '') - Number(a.evidence.quote !== '') ||
    depthOf(a.evidence.file) - depthOf(b.evidence.file) ||
    (a.evidence.file < b.evidence.file ? -1 : Number(a.evidence.file > b.evidence.file))
  );
}

const agree = (a: string, b: string) => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

/** A pin above a manifest's minimum is no conflict. Two pins that differ are, and so is an image that differs from a pin. */
function isVersionDisputed(best: Finding, others: Finding[]): boolean {
  const { version, support, kind } = best;
  if (kind !== 'runtime' || !version) return false;
  return others.some((other) => {
    if (!other.version || agree(version, other.version)) return false;
    const isBelowMinimum =
      other.support === 'stated' && other.version.localeCompare(version, 'en', { numeric: true }) > 0;
    return (
      other.support === support || (support === 'pinned' && (other.support === 'implied' || isBelowMinimum))
    );
  });
}

/** The findings that speak for one technology, or one kind of command: the best of each package. */
function bestOf(group: Finding[], census: Census): Finding[] {
  if (group.every(({ support }) => support === 'mentioned')) return [];
  const byFolder = groupBy(group.toSorted(byMerit), ({ folder, kind }) => (kind === 'auth' ? '' : folder));
  const bests = [...byFolder.values()].flatMap(([best, ...others]) => {
    if (!best) return [];
    return [isVersionDisputed(best, others) ? { ...best, support: 'implied' as const } : best];
  });
  const at = new Map(bests.map((best) => [best.folder, best]));
  // A finding adds nothing where one further out says the same at least as firmly.
  const kept = bests.filter((inner) =>
    [...foldersAbove(inner.folder)].every((folder) => {
      const outer = at.get(folder);
      if (!outer) return true;
      if (isCommand(inner))
        return (
          isStated(inner) ||
          (inner.value !== outer.value && nameOf(inner.evidence.file) !== nameOf(outer.evidence.file))
        );
      const addsVersion =
        inner.version &&
        (!outer.version ||
          (isStated(inner) && outer.support !== 'pinned' && !agree(inner.version, outer.version)));
      return !!addsVersion || (isStated(inner) && !isStated(outer));
    }),
  );
  // And a guess further out adds nothing to what a package states.
  const firm = kept.filter(
    (outer) =>
      isCommand(outer) ||
      isStated(outer) ||
      !kept.some(
        (inner) =>
          inner !== outer && isWithin(inner.folder, outer.folder) && (isStated(inner) || !outer.version),
      ),
  );
  firm.sort(
    (a, b) =>
      Number(b.folder === '') - Number(a.folder === '') || census.count(b.folder) - census.count(a.folder),
  );
  const [first] = firm;
  const isUnanimous = firm.every(({ version }) => !version || version === first?.version);
  const isToolchain = isUnanimous && (first?.kind === 'language' || first?.kind === 'runtime');
  if (!first || firm.length <= (isToolchain ? 1 : MOST_PACKAGES)) return firm;
  if (isCommand(first)) return firm.slice(0, first.folder === '' ? 1 : MOST_PACKAGES);

  return [{ ...first, folder: '', support: isUnanimous || first.folder === '' ? first.support : 'implied' }];
}

/** Weighs the findings against each other. What is left are the facts, best supported first. */
export async function settle(findings: Finding[], census: Census, pause: Pause): Promise<Fact[]> {
  const packages = [
    ...groupBy(
      findings.filter(({ kind, folder }) => kind === 'package' && folder !== ''),
      ({ folder }) => folder,
    ).values(),
  ].flatMap((named) => named.slice(0, 1));
  const claims = findings.filter((finding) => isCommand(finding) || technologyOf(finding));
  const winners: Finding[] = [];
  for (const group of groupBy(
    claims,
    (finding) => `${finding.kind} ${isCommand(finding) ? '' : finding.value}`,
  ).values()) {
    await pause();
    winners.push(...bestOf(group, census));
  }

  const hasRival = (finding: Finding) => {
    const family = technologyOf(finding)?.family;
    return winners.some(
      (other) =>
        family &&
        other.kind === finding.kind &&
        (other.kind !== 'testRunner' || isStated(other)) &&
        other.value !== finding.value &&
        technologyOf(other)?.family === family &&
        (finding.kind === 'database'
          ? isWithin(finding.folder, other.folder)
          : other.folder === finding.folder),
    );
  };
  const sizeOf = (finding: Finding) =>
    finding.kind === 'language'
      ? census.count('', finding.value)
      : finding.kind === 'auth'
        ? (finding.weight ?? 0)
        : census.count(finding.folder);
  winners.sort(
    (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || sizeOf(b) - sizeOf(a) || byMerit(a, b),
  );
  return [...winners, ...(packages.length > 1 ? packages : [])].map((finding): Fact => {
    const { kind, value, version, folder, evidence } = finding;
    const isExact = isStated(finding) && kind !== 'auth' && (kind === 'package' || !hasRival(finding));
    return {
      kind,
      value,
      label: technologyOf(finding)?.label ?? value,
      ...(version && { version }),
      ...(version && finding.atLeast && { atLeast: true }),
      confidence: isExact ? 'exact' : 'inferred',
      ...(folder && { package: folder }),
      ...evidence,
    };
  });
}
