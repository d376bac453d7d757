// What can go wrong with a coding agent, each with its remedy.
import { stripVTControlCharacters } from 'node:util';
import { shorten } from '../text/phrases';
import { Problem } from '../text/problem';
import { type Agent, howToInstall } from './presets';

export const agentFailed = (message: string) => new Problem('agent-failed', message);

export function notInstalled(agent: Agent): Problem {
  const program = agent.command[0] ?? '';
  return new Problem(
    'no-agent',
    `There is no program "${program}" on the PATH, outside the project. ${howToInstall(agent)}, then retry.`,
  );
}

export function endedEarly({ name }: Agent, how: number | string | null, complaint: string): Problem {
  const said = shorten(stripVTControlCharacters(complaint), 600).replace(/\.$/, '');
  return agentFailed(
    `${name} ended (${how ?? 'no code'}) before it had finished.${said && ` It said: ${said}.`} Retry, or run it in a terminal to see why.`,
  );
}

export function signedOut({ name, signIn }: Agent): Problem {
  return agentFailed(
    `${name} is not signed in. Sign in to it in a terminal${signIn ? ` with "${signIn}"` : ''}, then retry.`,
  );
}

export function reportedError({ name }: Agent, said: string): Problem {
  return agentFailed(
    `${name} reported an error: ${shorten(said, 400).replace(/\.$/, '')}. Check that it works in a terminal, then retry.`,
  );
}

export function silent({ name }: Agent, detail: string): Problem {
  return agentFailed(
    `${name} stopped answering (${detail}). Retry starts it afresh. If that fails too, check that it works in a terminal.`,
  );
}
