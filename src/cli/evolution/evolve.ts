import { Evolution } from '../../evolution/evolution';
import { STOPS } from '../../evolution/gates/failure';
import type { EvolutionView } from '../../evolution/view/view';
import { codeOf } from '../../text/problem';
import { lazyWorkspace } from '../../workspace/lazyWorkspace';
import type { Invocation, Outcome } from '../command';
import { excludesFrom } from '../excludeFlag';
import { chatModelFrom } from '../modelFlags';
import { projectDir, seedPath } from '../seeds/seedPath';
import { confirmCommands } from '../seeds/verify';
import { agentFrom, planFrom, replyFrom } from './flags';
import { lineageJson } from './lineageJson';
import { lineageText } from './lineageText';
import { TerminalRun } from './TerminalRun';

export async function evolve(invocation: Invocation): Promise<Outcome> {
  const { flag } = invocation;
  const dir = projectDir(invocation);
  const [plan, reply, agent] = [planFrom(invocation), replyFrom(invocation), agentFrom(invocation)];
  const model = await chatModelFrom(invocation);
  const evolution = new Evolution({
    root: dir,
    workspace: lazyWorkspace(dir, () => ({ trusted: true, exclude: excludesFrom(invocation) })),
    model: () => Promise.resolve(model),
    agent: () => Promise.resolve(agent),
    approveCommands: approver(invocation),
  });
  try {
    const path = await evolution.bringIn(seedPath(invocation));
    if (!flag('status')) {
      if (reply) await evolution.reply(path, reply, 'cli');
      // The flags beside a reply count too, but never begin a run of their own.
      if (!reply || (await evolution.view(path)).phase !== 'idle')
        await evolution.start(path, plan, { branch: !reply && flag('branch') });
      await new TerminalRun(evolution, path, invocation).carryOn({ retry: !reply });
    }
    if (flag('advice') && (await evolution.view(path)).outcome === 'stagnated')
      await evolution.reviewLaterally(path);
    return outcomeOf(await evolution.view(path));
  } finally {
    await evolution.dispose();
  }
}

/** Asks once for each command, however many generations run it. */
function approver(invocation: Invocation): (commands: string[]) => Promise<boolean> {
  const approved = new Set<string>();
  return async (commands) => {
    try {
      await confirmCommands(
        commands.filter((command) => !approved.has(command)),
        invocation,
      );
    } catch (error) {
      if (codeOf(error) === STOPS.unapproved) return false;
      throw error;
    }
    for (const command of commands) approved.add(command);
    return true;
  };
}

/** A lineage that stops short of `stable` is a result, not an error. Only a step that failed exits with 1. */
function outcomeOf(view: EvolutionView): Outcome {
  const { failure: code, prompt } = view;
  if (code === null) return { json: lineageJson(view), text: lineageText(view) };
  const remedy =
    code === STOPS.unapproved || code === STOPS.uncommitted
      ? 'To go ahead, run the same command with --yes.'
      : '';
  const error = { code, message: `${prompt?.text ?? ''} ${remedy}`.trim() };
  return {
    json: { error, ...lineageJson(view) },
    text: `${lineageText(view)}\n${remedy}`.trim(),
    failed: true,
  };
}
