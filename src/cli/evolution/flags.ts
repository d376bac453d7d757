import * as z from 'zod';
import { type Agent, AGENT_PRESETS, agentFor } from '../../agents/presets';
import { MOST_GENERATIONS } from '../../evolution/lineage/signal';
import type { Plan } from '../../evolution/log/plan';
import type { Reply } from '../../session/reply';
import { Problem } from '../../text/problem';
import type { Invocation } from '../command';

export function planFrom({ flag, option }: Invocation): Plan {
  const count = (name: string, most: number) => {
    const given = option(name);
    if (given === undefined) return undefined;
    if (/^\d+$/.test(given) && Number(given) >= 1 && Number(given) <= most) return Number(given);
    throw new Problem('usage', `--${name} takes a whole number from 1 to ${most}.`);
  };
  return {
    work: option('agent') !== undefined ? 'agent' : flag('check') || flag('yes') ? 'check' : 'none',
    review: !flag('no-review'),
    generations: count('generations', MOST_GENERATIONS) ?? 1,
    calls: count('calls', 10_000),
  };
}

export function replyFrom({ option }: Invocation): Reply | undefined {
  const [promptId, choice, text] = [option('prompt'), option('choice'), option('text')];
  if (promptId !== undefined) return { promptId, choice, text };
  if (choice === undefined && text === undefined) return undefined;
  throw new Problem(
    'usage',
    '--choice and --text need --prompt, with the id of the prompt that they answer.',
  );
}

/** A preset's id, or any other agent as a JSON list of its program and arguments. */
export function agentFrom({ option }: Invocation): Agent | undefined {
  const given = option('agent');
  if (given === undefined) return undefined;
  if (Object.hasOwn(AGENT_PRESETS, given)) return AGENT_PRESETS[given];
  try {
    return agentFor(z.array(z.string()).min(1).parse(JSON.parse(given)));
  } catch {
    const presets = Object.keys(AGENT_PRESETS).join(', ');
    throw new Problem(
      'usage',
      `--agent takes one of ${presets}; or a JSON list such as ["my-agent", "--acp"].`,
    );
  }
}
