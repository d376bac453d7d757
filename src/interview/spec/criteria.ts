import { CriterionSchema } from '../../seed/criterionSchema';
import type { Criterion, Seed } from '../../seed/schema';
import { narrowedCheck } from '../../verify/commands';
import type { Fact } from '../../workspace/survey';
import type { Check, Entry } from '../ledger/entry';

/** A criterion about the suite itself is no name for one test. */
const ALL_TESTS_PASS =
  /^(all|every|the)( the)?( existing| current| whole)? (tests?|test suite)( still)? pass/i;

/** The seed's criteria, by entry id. One that a revision left alone stays exactly as it was. */
export function criteriaOf(
  entries: readonly Entry[],
  facts: readonly Fact[],
  parent: Seed | undefined,
): Map<string, Criterion> {
  const forAll = entries.findLast(({ kind, check }) => kind !== 'criterion' && check)?.check;
  // A package's own command would have to run in its folder.
  const suite = facts.find(
    ({ kind, confidence, file }) => kind === 'testCommand' && confidence === 'exact' && !file.includes('/'),
  )?.value;
  const wholeSuite: Check = suite ? { by: 'command', command: suite } : { by: 'person' };
  const unclaimed = [...(parent?.acceptance_criteria ?? [])];
  const commands = new Set(unclaimed.map(({ verify_command }) => verify_command));
  const criterionFor = ({ text, check, inherited }: Entry): Criterion => {
    const at = inherited ? unclaimed.findIndex(({ description }) => description === text) : -1;
    const old = at < 0 ? undefined : unclaimed.splice(at, 1)[0];
    const criterion =
      old ??
      CriterionSchema.parse({
        description: text,
        ...checkKeys(
          check ?? (forAll?.by === 'runner' && ALL_TESTS_PASS.test(text) ? wholeSuite : forAll),
          text,
          commands,
        ),
      });
    commands.add(criterion.verify_command);
    return criterion;
  };
  return new Map(
    entries.filter(({ kind }) => kind === 'criterion').map((entry) => [entry.id, criterionFor(entry)]),
  );
}

function checkKeys(
  check: Check | undefined,
  text: string,
  taken: ReadonlySet<string | undefined>,
): Partial<Criterion> {
  if (!check) return {};
  if (check.by === 'person')
    return { verify_exemption_reason: 'A person checks it, as agreed in the interview.' };
  if (check.by === 'command') return { verify_command: check.command };
  const short = narrowedCheck(check.runner, text, check.folder);
  // Criteria that begin alike need longer names to have a test each.
  const narrowed = taken.has(short?.command)
    ? narrowedCheck(check.runner, text, check.folder, Infinity)
    : short;
  if (!narrowed) return {};
  return {
    verify_command: narrowed.command,
    ...(narrowed.assertion && { output_assertion: narrowed.assertion }),
  };
}
