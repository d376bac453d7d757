// Every setting is read here. The editor marks a wrong value, but still hands it over.
import * as vscode from 'vscode';
import * as z from 'zod';
import { DEFAULT_POLICY } from '../ambiguity/policy';
import { AdviceMode } from '../interview/ledger/advice';
import type { WorkspaceOptions } from '../workspace/port';

const orUnset = <Type extends z.ZodType>(type: Type) => type.optional().catch(undefined);

const SETTINGS = {
  // The engine refuses one that is out of range, since the default might be looser than what was meant.
  threshold: z.number().catch(DEFAULT_POLICY.threshold),
  // A pattern that lacks its list must still keep its files unread.
  exclude: z.unknown().transform((value) => [value].flat().filter((each) => typeof each === 'string')),
  advice: AdviceMode.catch('on-request'),
  'model.contextTokens': orUnset(z.int().positive()),
  'model.logRequests': z.boolean().catch(false),
  'verify.timeoutSeconds': orUnset(z.number().positive()),
  'evolution.stagnationWindow': orUnset(z.int().min(2)),
  'evolution.agentCommand': orUnset(z.array(z.string())),
};
type Settings = { [Name in keyof typeof SETTINGS]: z.output<(typeof SETTINGS)[Name]> };

export function setting<Name extends keyof Settings>(name: Name, scope?: vscode.Uri): Settings[Name] {
  const value = vscode.workspace.getConfiguration('ouroboros', scope).get(name);
  return SETTINGS[name].parse(value) as Settings[Name];
}

export function onDidChangeSettings(listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration('ouroboros')) listener();
  });
}

export function workspaceOptions(folder: vscode.Uri): WorkspaceOptions {
  return { trusted: vscode.workspace.isTrusted, exclude: setting('exclude', folder) };
}
