import type { Check } from '../../interview/ledger/entry';
import { traceOf } from '../../seed/traceOf';
import { commandFor, projectRunner } from '../../verify/commands';
import { newTag } from '../../verify/tags';
import type { CheckFor } from '../changes/applyChanges';
import type { GenerationRecord } from '../lineage/record';
import type { Step } from '../proposers/port';

/** A new criterion is checked as the interview agreed, or else by the project's own test runner. */
export async function checksFor(step: Step, { changes }: GenerationRecord): Promise<CheckFor> {
  const mayAddOne = changes.some(({ edit }) => edit.op === 'add-criterion' || edit.op === 'revise-criterion');
  const how = mayAddOne ? await agreedCheck(step) : undefined;
  return (description) => {
    if (how?.by === 'person')
      return { check: { verify_exemption_reason: 'A person checks it, as agreed in the interview.' } };
    const tag = newTag(`${step.lineage.last.id} ${description}`);
    if (how?.by === 'command') return { tag, check: { verify_command: how.command } };
    const { command, assertion } = (how && commandFor(how.runner, tag, how.folder)) ?? {};
    return {
      tag,
      check: {
        ...(command && { verify_command: command }),
        ...(assertion && { output_assertion: assertion }),
      },
    };
  };
}

async function agreedCheck({ lineage, workspace, signal }: Step): Promise<Check | undefined> {
  const { seed } = lineage.last;
  // One criterion's own command is no check for another, but its runner is.
  const agreed = traceOf(seed)?.entries.findLast(
    ({ kind, check }) => check && (kind !== 'criterion' || check.by === 'runner'),
  );
  if (agreed) return agreed.check;
  const places = seed.brownfield_context.context_references.filter(({ role }) => role === 'primary');
  const { facts } = await workspace.scan({ signal });
  const found = projectRunner(
    facts,
    places.map(({ path }) => path),
  );
  return found && { by: 'runner', ...found };
}
