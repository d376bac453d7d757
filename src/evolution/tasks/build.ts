import type { PermissionRequest } from '../../agents/runAgent';
import { untilAborted } from '../../llm/retry';
import { writeSeed } from '../../seed/writeSeed';
import { counted, shorten } from '../../text/phrases';
import { STOPS } from '../gates/failure';
import { buildPrompt } from './buildPrompt';
import { stopFor, type Performer, type Work } from './task';

const MOST_FILES_SHOWN = 10;

export const build: Performer = async (work) => {
  const { options, lineage, signal } = work;
  const agent = options.agent && (await untilAborted(options.agent(), signal));
  if (!agent) return () => [{ type: 'buildHandedOver' }];
  const warning = work.run.riskAccepted ? undefined : await warningFor(agent.name, work);
  if (warning) return () => [stopFor({ code: STOPS.uncommitted, ...warning })];

  const { runAgent } = await import('../../agents/runAgent');
  await runAgent(agent, {
    root: options.root,
    prompt: await buildPrompt(lineage, options.root),
    signal,
    onProgress: work.show,
    askPermission: (request) => askPermission(agent.name, request, work),
  });
  // An agent that rewrites its own criteria would pass them.
  const after = await work.reload();
  const message = `${lineage.last.path} changed while ${agent.name} was building. If you did not edit it, restore it before you go on.`;
  const doubt =
    writeSeed(after.last.seed) === writeSeed(lineage.last.seed)
      ? []
      : [stopFor({ code: STOPS.seedChanged, message })];
  // From here on the uncommitted changes are the agent's own.
  return () => [{ type: 'riskAccepted' }, { type: 'built', by: agent.name }, ...doubt];
};

async function warningFor(agent: string, { options, signal }: Work) {
  const { uncommittedFiles } = await import('../../agents/uncommitted');
  const files = await uncommittedFiles(options.root, signal);
  if (!files)
    return {
      message: `${agent} is about to change files, and git does not track this folder, so nothing could be undone.`,
    };
  if (files.length === 0) return undefined;
  const more = files.length - MOST_FILES_SHOWN;
  return {
    message: `${agent} is about to change files, and ${counted(files.length, 'file has', 'files have')} changes that are not committed.`,
    items: [...files.slice(0, MOST_FILES_SHOWN), ...(more > 0 ? [`and ${more} more`] : [])],
  };
}

/** An agent may list "always" first. The narrowest consent leads here. */
const ORDER = ['allow_once', 'allow_always', 'reject_once', 'reject_always'];

async function askPermission(agent: string, { title, details, options }: PermissionRequest, { ask }: Work) {
  const choices = options
    .map(({ label, kind }, index) => ({ id: `${kind}.${index}`, label: shorten(label, 80), kind, index }))
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const picked = await ask({
    kind: 'confirm-fact',
    text: `${agent} asks for permission`,
    proposal: title,
    sections: details,
    evidence: [],
    choices: choices.map(({ id, label }) => ({ id, label })),
    acceptsText: false,
  });
  return choices.find(({ id }) => id === picked)?.index;
}
