import type { ChildProcess } from 'node:child_process';
import { basename } from 'node:path';
import spawn from 'cross-spawn';
import { childEnvironment } from '../processes/childEnvironment';
import { IN_OWN_GROUP } from '../processes/endProcessTree';
import { codeOf, type Problem } from '../text/problem';
import { findProgram } from './findProgram';
import type { Agent } from './presets';
import { agentFailed, endedEarly, notInstalled } from './problems';

export interface Place {
  cwd: string;
  /** No program is taken from these folders, unless the command gives its path. */
  workspaces: readonly string[];
  env?: Record<string, string>;
}

export function spawnAgent(agent: Agent, { cwd, workspaces, env }: Place): ChildProcess {
  const [given = '', ...args] = agent.command;
  const program = basename(given) === given ? findProgram(given, workspaces) : given;
  if (!program) throw notInstalled(agent);
  // On Windows an npm program is a batch file, which would otherwise look for `node` in the current folder.
  const forWindows = process.platform === 'win32' && { NoDefaultCurrentDirectoryInExePath: '1' };
  return spawn(program, args, {
    ...IN_OWN_GROUP,
    cwd,
    env: { ...childEnvironment(), ...forWindows, ...env, PWD: cwd },
    stdio: 'pipe',
  });
}

/** Settles when the agent has gone, with what to tell someone who was still waiting for it. */
export function endOf(child: ChildProcess, agent: Agent): Promise<Problem> {
  let complaint = '';
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (complaint = (complaint + text).slice(-600)));
  // A pipe to a dead agent fails, and its end is reported below.
  child.stdin?.on('error', () => undefined);
  return new Promise((resolve) => {
    child.once('error', (error) =>
      resolve(
        codeOf(error) === 'ENOENT'
          ? notInstalled(agent)
          : agentFailed(
              `${agent.name} could not start: ${error.message}. Check that it works in a terminal.`,
            ),
      ),
    );
    // Its last words may arrive just after its exit.
    child.once('exit', (code, signal) => {
      setTimeout(() => resolve(endedEarly(agent, code ?? signal, complaint)), 50);
    });
  });
}
