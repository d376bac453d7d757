import { technologyOf } from '../catalogue/technologies';
import { isWithin } from '../files/paths';
import type { Pause } from '../pace';
import type { Fact } from '../survey';
import { bestOf, byMerit } from './bestOf';
import type { Census } from './Census';
import { type Finding, groupBy, isCommand, isStated } from './Finding';

const ORDER: Fact['kind'][] = [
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
];

/** A package with drivers for more databases than this is likely a client of other people's. */
const MOST_DATABASES = 3;

/** Weighs the findings against each other. What is left are the facts: by kind, and best supported first. */
export async function settle(findings: Finding[], census: Census, pause: Pause): Promise<Fact[]> {
  const claims = findings.filter((finding) => isCommand(finding) || technologyOf(finding));
  const subjectOf = (finding: Finding) =>
    isCommand(finding) ? finding.kind : `${finding.kind} ${finding.value}`;
  const winners: Finding[] = [];
  for (const group of groupBy(claims, subjectOf).values()) {
    await pause();
    winners.push(...bestOf(group, census));
  }

  const reach = ({ kind, value, folder, weight = 0 }: Finding) => {
    if (kind === 'auth') return weight;
    return kind === 'language' ? census.count('', value) : census.count(folder);
  };
  const rank = ({ isMinor = false }: Finding) => Number(isMinor);
  winners.sort(
    (a, b) =>
      ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) ||
      rank(a) - rank(b) ||
      reach(b) - reach(a) ||
      byMerit(a, b),
  );
  return [
    ...winners.map((finding) => factOf(finding, finding.kind !== 'auth' && !isContested(finding, winners))),
    ...packagesOf(findings).map((finding) => factOf(finding, true)),
  ];
}

function isContested(finding: Finding, winners: Finding[]): boolean {
  const others = winners.filter(({ kind, value }) => kind === finding.kind && value !== finding.value);
  const beside = others.filter(({ folder }) => folder === finding.folder);
  const family = technologyOf(finding)?.family;
  const isRival = (other: Finding) => family !== undefined && technologyOf(other)?.family === family;
  if (finding.kind === 'testRunner') return beside.filter(isStated).some(isRival);
  if (finding.kind !== 'database') return beside.some(isRival);
  // A compose file further up speaks for this package too.
  return (
    beside.length >= MOST_DATABASES ||
    others.some((other) => isWithin(finding.folder, other.folder) && isRival(other))
  );
}

/** One package below the root makes no monorepo. */
function packagesOf(findings: Finding[]): Finding[] {
  const named = findings.filter(({ kind, folder }) => kind === 'package' && folder !== '');
  const byFolder = groupBy(named, ({ folder }) => folder);
  return byFolder.size > 1 ? [...byFolder.values()].flatMap((names) => names.slice(0, 1)) : [];
}

function factOf(finding: Finding, isUncontested: boolean): Fact {
  const { kind, value, version, atLeast, folder, evidence } = finding;
  return {
    kind,
    value,
    label: technologyOf(finding)?.label ?? value,
    ...(version && { version, ...(atLeast && { atLeast }) }),
    confidence: isStated(finding) && isUncontested ? 'exact' : 'inferred',
    ...(folder && { package: folder }),
    ...evidence,
  };
}
