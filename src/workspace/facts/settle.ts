import { technologyOf } from '../catalogue/technologies';
import { isWithin } from '../files/paths';
import type { Pause } from '../pace';
import type { Fact } from '../survey';
import { bestOf, byMerit } from './bestOf';
import type { Census } from './Census';
import { type Clue, groupBy, isCommand, isStated } from './Clue';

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

/** Weighs the clues against each other. What is left are the facts: by kind, and best supported first. */
export async function settle(clues: Clue[], census: Census, pause: Pause): Promise<Fact[]> {
  const claims = clues.filter((clue) => isCommand(clue) || technologyOf(clue));
  const subjectOf = (clue: Clue) => (isCommand(clue) ? clue.kind : `${clue.kind} ${clue.value}`);
  const winners: Clue[] = [];
  for (const group of groupBy(claims, subjectOf).values()) {
    await pause();
    winners.push(...bestOf(group, census));
  }

  const reach = ({ kind, value, folder, weight = 0 }: Clue) => {
    if (kind === 'auth') return weight;
    return kind === 'language' ? census.count('', value) : census.count(folder);
  };
  const rank = ({ isMinor = false }: Clue) => Number(isMinor);
  winners.sort(
    (a, b) =>
      ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) ||
      rank(a) - rank(b) ||
      reach(b) - reach(a) ||
      byMerit(a, b),
  );
  return [
    ...winners.map((clue) => factOf(clue, clue.kind !== 'auth' && !isContested(clue, winners))),
    ...packagesOf(clues).map((clue) => factOf(clue, true)),
  ];
}

function isContested(clue: Clue, winners: Clue[]): boolean {
  const others = winners.filter(({ kind, value }) => kind === clue.kind && value !== clue.value);
  const beside = others.filter(({ folder }) => folder === clue.folder);
  const family = technologyOf(clue)?.family;
  const isRival = (other: Clue) => family !== undefined && technologyOf(other)?.family === family;
  if (clue.kind === 'testRunner') return beside.filter(isStated).some(isRival);
  if (clue.kind !== 'database') return beside.some(isRival);
  // A compose file further up speaks for this package too.
  return (
    beside.length >= MOST_DATABASES ||
    others.some((other) => isWithin(clue.folder, other.folder) && isRival(other))
  );
}

/** One package below the root makes no monorepo. */
function packagesOf(clues: Clue[]): Clue[] {
  const named = clues.filter(({ kind, folder }) => kind === 'package' && folder !== '');
  const byFolder = groupBy(named, ({ folder }) => folder);
  return byFolder.size > 1 ? [...byFolder.values()].flatMap((names) => names.slice(0, 1)) : [];
}

function factOf(clue: Clue, isUncontested: boolean): Fact {
  const { kind, value, version, atLeast, folder, evidence } = clue;
  return {
    kind,
    value,
    label: technologyOf(clue)?.label ?? value,
    ...(version && { version, ...(atLeast && { atLeast }) }),
    confidence: isStated(clue) && isUncontested ? 'exact' : 'inferred',
    ...(folder && { package: folder }),
    ...evidence,
  };
}
