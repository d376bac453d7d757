import * as vscode from 'vscode';
import { findProgram } from '../../agents/findProgram';
import { type Agent, AGENT_PRESETS, agentFor, howToInstall } from '../../agents/presets';
import { Problem } from '../../text/problem';
import { workspaceRoots } from '../models/codingAgents';
import { plainLabel } from '../plainText';
import { setting } from '../settings';

const SETTING = 'ouroboros.evolution.agentCommand';

/** The setting's scope is the machine, so no repository can name a program. */
function ownAgent(): Agent[] {
  const command = setting('evolution.agentCommand');
  if (!command)
    throw new Problem('bad-setting', `${SETTING} must be a list of texts, such as ["my-agent", "--acp"].`);
  return command.length > 0 ? [agentFor(command)] : [];
}

/** Undefined when the user would rather build it themselves. */
export async function chooseAgent(): Promise<Agent | undefined> {
  if (!vscode.workspace.isTrusted) {
    throw new Problem(
      'untrusted',
      'A coding agent runs only in a trusted workspace. To allow it, run "Workspaces: Manage Workspace Trust".',
    );
  }
  const presets = Object.values(AGENT_PRESETS);
  const installed = presets.filter(
    ({ command: [program = ''] }) => findProgram(program, workspaceRoots()) !== undefined,
  );
  const item = (agent: Agent, description = agent.command.join(' ')) => ({
    agent,
    label: plainLabel(agent.name),
    description: plainLabel(agent.untested ? `${description} (untested)` : description),
  });
  const items: (vscode.QuickPickItem & { agent?: Agent })[] = [
    ...[...ownAgent(), ...installed].map((agent) => item(agent)),
    { label: 'I will build it myself', description: 'The generation waits for you' },
    { label: 'Not installed', kind: vscode.QuickPickItemKind.Separator },
    ...presets.filter((agent) => !installed.includes(agent)).map((agent) => item(agent, howToInstall(agent))),
  ];
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Which coding agent builds the seed?',
    placeHolder: `For any other, set ${SETTING}`,
    ignoreFocusOut: true,
  });
  return picked?.agent;
}
