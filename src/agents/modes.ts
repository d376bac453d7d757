import type { NewSessionResponse, SessionMode, SessionUpdate } from '@agentclientprotocol/sdk';
import { shorten } from '../text/phrases';

/** An agent's mode decides what it does without asking. */
export interface Modes {
  current: string | undefined;
  available: SessionMode[];
}

/** Agents report their modes either as such, or as one of the session's options. */
export function modesOf({ modes, configOptions }: Omit<NewSessionResponse, 'sessionId'>): Modes {
  if (modes) return { current: modes.currentModeId, available: modes.availableModes };
  const option = configOptions?.find(({ category }) => category === 'mode');
  if (option?.type !== 'select') return { current: undefined, available: [] };
  const values = option.options.flatMap((entry) => ('options' in entry ? entry.options : entry));
  return { current: option.currentValue, available: values.map((value) => ({ ...value, id: value.value })) };
}

export function modesAfter(modes: Modes, update: SessionUpdate): Modes {
  if (update.sessionUpdate === 'current_mode_update') return { ...modes, current: update.currentModeId };
  const changed = update.sessionUpdate === 'config_option_update' ? modesOf(update) : undefined;
  return changed?.current === undefined ? modes : changed;
}

export function describeMode(agent: string, { current, available }: Modes): string {
  if (current === undefined)
    return `${agent} names no permission mode. Its own settings decide what it may do without asking.`;
  const mode = available.find(({ id }) => id === current);
  const meaning = mode?.description ? `: ${mode.description}` : '';
  return shorten(`${agent} works in its permission mode "${mode?.name ?? current}"${meaning}`, 300);
}
