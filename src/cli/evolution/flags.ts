import { type Agent, agentNamed } from '../../agents/presets';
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

export function replyFrom({ flag, option }: Invocation): Reply | undefined {
  const [promptId, choice, text] = [option('prompt'), option('choice'), option('text')];
  if (promptId !== undefined) return { promptId, choice, text, keepSecrets: flag('keep-secrets') };
  if (choice === undefined && text === undefined) return undefined;
  throw new Problem(
    'usage',
    '--choice and --text need --prompt, with the id of the prompt that they answer.',
  );
}

export function agentFrom({ option }: Invocation): Agent | undefined {
  const given = option('agent');
  return given === undefined ? undefined : agentNamed(given, '--agent');
}
