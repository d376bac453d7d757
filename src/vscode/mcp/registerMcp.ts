import * as vscode from 'vscode';
import { version } from '../../../package.json';
import { Problem } from '../../text/problem';
import { registerCommand, reportingFailure } from '../commands';
import { plainLabel, plainMessage } from '../plainText';
import { onDidChangeSettings } from '../settings';
import { CLIENTS } from './clients';
import { editorLaunch, lastingLaunch, refreshLastingCopy } from './launch';

/** From VS Code 1.101 on, so the typings that we build against lack it. */
interface McpApi {
  lm: {
    registerMcpServerDefinitionProvider?: (
      id: string,
      provider: {
        onDidChangeMcpServerDefinitions: vscode.Event<void>;
        provideMcpServerDefinitions(): object[];
      },
    ) => vscode.Disposable;
  };
  McpStdioServerDefinition?: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string> | undefined,
    version: string,
  ) => object;
}

export function registerMcp(context: vscode.ExtensionContext): void {
  registerCommand(context, 'ouroboros.copyMcpConfiguration', () => copyConfiguration(context));
  offerServers(context);
  void reportingFailure(() => refreshLastingCopy(context));
}

/** One server for each folder. It runs git, so Restricted Mode gets none. */
function offerServers(context: vscode.ExtensionContext): void {
  const { lm, McpStdioServerDefinition: Definition } = vscode as McpApi;
  if (!lm.registerMcpServerDefinitionProvider || !Definition) return;
  const changed = new vscode.EventEmitter<void>();
  const provideMcpServerDefinitions = () => {
    const folders = vscode.workspace.isTrusted ? (vscode.workspace.workspaceFolders ?? []) : [];
    return folders.map((folder) => {
      const { command, args, env } = editorLaunch(context, folder.uri);
      const label = folders.length > 1 ? `Ouroboros (${folder.name})` : 'Ouroboros';
      return new Definition(label, command, args, env, version);
    });
  };
  context.subscriptions.push(
    changed,
    lm.registerMcpServerDefinitionProvider('ouroboros.mcp', {
      onDidChangeMcpServerDefinitions: changed.event,
      provideMcpServerDefinitions,
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(() => changed.fire()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => changed.fire()),
    onDidChangeSettings(() => changed.fire()),
  );
}

async function copyConfiguration(context: vscode.ExtensionContext): Promise<void> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0)
    throw new Problem('no-folder', 'The MCP server works on one folder. Open your project first.');
  const folder = folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick();
  if (!folder) return;
  const client = await vscode.window.showQuickPick(CLIENTS, {
    placeHolder: plainLabel(`Which agent should hold interviews about ${folder.name}?`),
  });
  if (!client) return;
  await vscode.env.clipboard.writeText(client.configuration(await lastingLaunch(context, folder.uri)));
  void vscode.window.showInformationMessage(
    plainMessage(`Copied. Add it to ${client.description}, then ask ${client.agent} to interview you.`),
  );
}
