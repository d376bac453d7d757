import { technologyOf } from '../catalogue/technologies';
import { foldersAbove } from '../files/paths';
import { groupBy, SUPPORT, type Clue } from './Clue';

/** A folder is installed by one tool of each of these families. */
const EXCLUSIVE = ['node', 'python'];

const familyOf = (clue: Clue) => (clue.kind === 'packageManager' ? (technologyOf(clue)?.family ?? '') : '');
const strongest = (clues: Clue[]) => Math.max(...clues.map(({ support }) => SUPPORT[support]));

/** Drops the package managers that lose to a rival: a stale lock file, or npm in a pnpm workspace. */
export function chooseInstallers(clues: Clue[]): Clue[] {
  const families = groupBy(clues, familyOf);
  return [
    ...clues.filter((clue) => !EXCLUSIVE.includes(familyOf(clue))),
    ...EXCLUSIVE.flatMap((family) => chooseWithin(families.get(family) ?? [])),
  ];
}

function chooseWithin(family: Clue[]): Clue[] {
  // Each lock file, script and CI step that uses a tool is a vote for it.
  const votes = groupBy(
    family.filter(({ support }) => support !== 'assumed'),
    ({ value }) => value,
  );
  const votesFor = ({ value }: Clue) => votes.get(value)?.length ?? 0;
  const byFolder = groupBy(
    family.filter(({ support }) => support !== 'mentioned'),
    ({ folder }) => folder,
  );
  const isOnlyAssumed = strongest([...byFolder.values()].flat()) === SUPPORT.assumed;

  return [...byFolder].flatMap(([folder, own]) => {
    const level = strongest(own);
    const above = [...foldersAbove(folder)].flatMap((holder) => byFolder.get(holder) ?? []);
    if (level < SUPPORT.configured && strongest(above) > level) return [];
    if (level === SUPPORT.assumed) {
      // With no lock file anywhere, the tool that the scripts call is the better guess.
      if (!isOnlyAssumed) return [];
      const called = [...votes.values()].sort((a, b) => b.length - a.length)[0]?.[0];
      return called ? [{ ...called, folder, support: 'implied' }] : own;
    }
    const best = own.filter(({ support }) => SUPPORT[support] === level);
    if (level === SUPPORT.pinned || new Set(best.map(({ value }) => value)).size === 1) return best;
    const most = Math.max(...best.map(votesFor));
    return best.filter((clue) => votesFor(clue) === most).map((clue) => ({ ...clue, support: 'implied' }));
  });
}
