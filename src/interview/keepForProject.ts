import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NON_GOAL_PREFIX } from '../seed/trace';
import { ownFolder, replaceFile } from '../store/files';
import { decodeText } from '../text/decode';
import { Problem } from '../text/problem';
import { KEPT_DECISIONS, withDecision } from '../workspace/rules/keptDecisions';
import type { Decision } from './gates/gate';
import { isRequirement } from './ledger/entry';
import type { Interview } from './log/state';
import { SECTIONS } from './spec/spec';

/** Adds a requirement to the project's kept decisions. Where the review has a line with that id, its words are taken. */
export function keepForProject(root: string, { spec, ledger, phase }: Interview, id: string): Decision {
  const line = ['approving', 'done'].includes(phase.name)
    ? spec?.lines.find((one) => one.id === id)
    : undefined;
  const kept = line
    ? { kind: SECTIONS[line.section].kind, text: line.text }
    : ledger.find((entry) => entry.id === id);
  if (!kept || !isRequirement(kept))
    return new Problem(
      'no-such-entry',
      'Only a requirement can be kept for the project. Pick a decision, a constraint or a non-goal.',
    );
  const path = join(root, KEPT_DECISIONS);
  // This refuses a `.ouroboros` that leads out of the workspace.
  ownFolder(root, 'seeds');
  const existing = existsSync(path) ? decodeText(readFileSync(path)) : undefined;
  replaceFile(
    path,
    withDecision(existing, kept.kind === 'non-goal' ? NON_GOAL_PREFIX + kept.text : kept.text),
  );
  return [{ type: 'keptForProject', text: kept.text }];
}
