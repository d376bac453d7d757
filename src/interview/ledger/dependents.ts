import { words } from '../../language/words';
import type { Entry } from './entry';

/** These ids, and those of all entries that rested on them. Whatever is withdrawn takes these along. */
export function withDependents(ledger: readonly Entry[], ids: readonly string[]): string[] {
  const gone = new Set(ids);
  // The concern of a scanned fact ends in what was found: `fact:testRunner:vitest`.
  const wrongNames = ledger
    .filter(({ id, kind }) => gone.has(id) && kind === 'fact')
    .flatMap(({ concern }) => /^fact:(?!finding:)\w+:(.+)/.exec(concern ?? '')?.[1] ?? []);
  const wasOfferedFor = ({ picked, text, check }: Entry, name: string) =>
    (check?.by === 'runner' && check.runner.endsWith(name)) ||
    (picked === true && words(text).includes(name));
  const dependents = ledger.filter(
    (entry) =>
      entry.restsOn?.some((id) => gone.has(id)) === true ||
      wrongNames.some((name) => wasOfferedFor(entry, name)),
  );
  return [...new Set([...ids, ...dependents.map(({ id }) => id)])];
}
