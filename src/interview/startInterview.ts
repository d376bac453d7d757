import { relative, resolve, sep } from 'node:path';
import { DEFAULT_POLICY } from '../ambiguity/policy';
import { refuseIfTooLong } from '../session/checkReply';
import { typedText } from '../text/phrases';
import { Problem } from '../text/problem';
import { amend } from './gates/amend';
import { ideaEvent } from './gates/begin';
import { together } from './gates/decide';
import type { Header, InterviewEvent } from './log/events';
import { createLog } from './log/interviewLogs';
import { initialState } from './log/state';
import type { StartOptions } from './options';
import type { SecretKeeper } from './SecretKeeper';

/** The same range as the setting. A threshold outside it would make the gate pointless or shut for good. */
const THRESHOLDS = { least: 0.05, most: 0.5 };

export const THRESHOLD_RANGE = `from ${THRESHOLDS.least} to ${THRESHOLDS.most}`;
export const isThreshold = (value: number) => value >= THRESHOLDS.least && value <= THRESHOLDS.most;

/** Saves a new interview, and gives its id. */
export async function startInterview(
  root: string,
  typed: string,
  options: StartOptions,
  secrets: SecretKeeper,
): Promise<string> {
  const { surface, projectType, threshold = DEFAULT_POLICY.threshold } = options;
  const tooLong = refuseIfTooLong(typed);
  if (tooLong) throw tooLong;
  const given = { idea: typedText(typed), terms: options.terms ?? [], references: options.references ?? [] };
  const { sent, events: masked } = options.keepSecrets
    ? { sent: given, events: [] }
    : secrets.masked(given, []);
  const { idea, terms, references } = sent;
  if (idea === undefined || !/[\p{L}\p{N}]/u.test(idea))
    throw new Problem('empty-idea', 'The idea is empty. Say in a few words what you want to build.');
  if (/^<?https?:\/\/\S+$/i.test(given.idea ?? ''))
    throw new Problem(
      'bare-link',
      'The idea is only a link, and links are never opened. Paste the text of that page instead.',
    );
  if (!isThreshold(threshold)) {
    throw new Problem('bad-threshold', `The threshold must be ${THRESHOLD_RANGE}. Correct the setting.`);
  }
  const revision = options.revises === undefined ? undefined : await revisionOf(root, options.revises);
  const policy = { ...DEFAULT_POLICY, threshold };
  const header = {
    createdAt: new Date().toISOString(),
    idea,
    surface,
    policy,
    ...(revision && { parent: revision.parent }),
  };

  return createLog(root, header, (whole) => {
    const state = initialState(whole);
    const events = together(
      projectType ? [{ type: 'projectTypeSet', projectType }] : [],
      revision?.events ?? [],
      amend(state, { type: 'add-terms', terms }, surface),
      amend(state, { type: 'add-references', references }, surface),
      masked,
      [ideaEvent(whole)],
    );
    if (events instanceof Problem) throw events;
    return events;
  });
}

async function revisionOf(
  root: string,
  path: string,
): Promise<{ parent: Header['parent']; events: InterviewEvent[] }> {
  const [{ loadSeed, readSeedText }, { titleOf }, { traceOf }, { inheritedEntries }] = await Promise.all([
    import('../seed/files/loadSeed'),
    import('../seed/titleOf'),
    import('../seed/traceOf'),
    import('./spec/inherit'),
  ]);
  const absolute = resolve(root, path);
  const seed = await loadSeed(absolute);
  const { entries, lastEntryNumber } = inheritedEntries(seed);
  const parent = {
    path: relative(root, absolute).replaceAll(sep, '/'),
    // As it is on disk, so that the revision keeps its comments.
    text: await readSeedText(absolute),
    title: titleOf(seed),
    goal: seed.goal,
    lastRound: traceOf(seed)?.rounds.reduce((last, { number }) => Math.max(last, number), 0) ?? 0,
    lastEntryNumber,
  };
  return { parent, events: [{ type: 'ledgerChanged', added: entries, removed: [] }] };
}
