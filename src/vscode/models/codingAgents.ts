import * as vscode from 'vscode';
import { findProgram } from '../../agents/findProgram';
import { type Agent, AGENT_PRESETS, agentFor, howToInstall } from '../../agents/presets';
import { Problem } from '../../text/problem';
import { setting } from '../settings';

export interface KnownAgent {
  id: string;
  agent: Agent;
  /** The user has it, though perhaps without its adapter. */
  isPresent: boolean;
  /** Why it cannot run now, with the remedy. */
  obstacle: string | undefined;
}

const OWN_AGENT = 'own';
const NEEDS_TRUST =
  'A coding agent runs only in a trusted workspace. To allow it, run "Workspaces: Manage Workspace Trust".';

export const workspaceRoots = () => (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);

/** The setting's scope is the machine, so no repository can name a program. */
function agentsById(): Record<string, Agent> {
  const command = setting('evolution.agentCommand') ?? [];
  return { ...(command.length > 0 && { [OWN_AGENT]: agentFor(command) }), ...AGENT_PRESETS };
}

/** It looks along the PATH, and starts nothing. */
export function knownAgents(): KnownAgent[] {
  const isOnPath = (program = '') => program !== '' && findProgram(program, workspaceRoots()) !== undefined;
  const distrust = vscode.workspace.isTrusted ? undefined : NEEDS_TRUST;
  return Object.entries(agentsById()).map(([id, agent]) => {
    const isInstalled = id === OWN_AGENT || isOnPath(agent.command[0]);
    return {
      id,
      agent,
      isPresent: isInstalled || isOnPath(agent.adapts),
      obstacle: isInstalled ? distrust : `${howToInstall(agent)}.`,
    };
  });
}

/** The agent that a stored choice names, if it may run here. */
export function agentToRun({ id, name }: { id: string; name: string }): Agent {
  if (!vscode.workspace.isTrusted) throw new Problem('untrusted', NEEDS_TRUST);
  const agent = agentsById()[id];
  if (agent) return agent;
  throw new Problem(
    'no-agent',
    `${name} is no longer in the setting ouroboros.evolution.agentCommand. Put it back, or choose another model.`,
  );
}
