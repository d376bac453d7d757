import { isNegative } from '../../language/grounding';
import { commandFor, projectRunner, runnerNamedIn } from '../../verify/commands';
import { newTag } from '../../verify/tags';
import { type Check, type Entry, isRequirement } from '../ledger/entry';
import { isFactConcern, usableFacts } from '../ledger/routes';
import type { Interview } from '../log/state';
import type { Spec, SpecLine } from './spec';

/** How criteria are checked: as the user corrected or chose, and otherwise by the project's own test runner. */
export function checkFor(state: Interview, lines: readonly SpecLine[]): Check | undefined {
  const files = [
    ...lines.flatMap(({ section, evidence }) => (section === 'place' && evidence ? evidence.file : [])),
    ...(state.survey?.places ?? []).map(({ file }) => file),
  ];
  const runnerIn = (entries: Entry[]): Check | undefined => {
    const runner = entries.map(({ text }) => runnerNamedIn(text)).findLast(Boolean);
    return runner === undefined ? undefined : { by: 'runner', runner };
  };
  const said = state.ledger.filter(({ source }) => source === 'user');
  const found = projectRunner(usableFacts(state), files);
  return (
    runnerIn(said.filter(({ concern }) => isFactConcern(concern))) ??
    state.ledger.findLast(({ kind, check }) => kind !== 'criterion' && check)?.check ??
    (found && { by: 'runner', ...found }) ??
    runnerIn(
      said.filter((entry) => isRequirement(entry) && entry.kind !== 'non-goal' && !isNegative(entry.text)),
    )
  );
}

export interface Proof {
  tag: string;
  command?: string | undefined;
  assertion?: string | undefined;
  byPerson: boolean;
}

/** A criterion's tag and command. The review shows what this gives, and the seed gets the same. */
export function proofOf(state: Interview, spec: Spec, line: SpecLine): Proof {
  const earlier = state.inherited.find(({ id }) => id === line.id)?.tests;
  const tag = earlier?.tag ?? newTag(`${state.header.id} ${line.id}`);
  if (earlier) return { tag, command: earlier.command, byPerson: line.byPerson === true };
  const own = state.ledger.find(({ id, kind }) => kind === 'criterion' && line.restsOn.includes(id))?.check;
  const check = own?.by === 'runner' ? (spec.check ?? own) : (own ?? spec.check);
  if (check?.by === 'command') return { tag, command: check.command, byPerson: false };
  if (line.byPerson || check?.by === 'person') return { tag, byPerson: true };
  return { tag, ...(check && commandFor(check.runner, tag, check.folder)), byPerson: false };
}
