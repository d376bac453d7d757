import * as vscode from 'vscode';
import { BUILT_IN } from '../../interview/state';
import type { Interviewer } from '../../interviewers/port';
import type { ChatModel } from '../../llm/chatModel';

export interface Models {
  /** `built-in`, or the chosen model's name. */
  name(): string;
  /** Undefined for the built-in interviewer. */
  interviewer(): Promise<Interviewer | undefined>;
  /** The chosen model itself, for `askFor`. Undefined for the built-in interviewer. */
  chatModel(): Promise<ChatModel | undefined>;
  /** Lets the user pick. False when they cancel. */
  choose(): Promise<boolean>;
  onDidChange: vscode.Event<void>;
}

export function registerModels(context: vscode.ExtensionContext, _output: vscode.LogOutputChannel): Models {
  const changed = new vscode.EventEmitter<void>();
  context.subscriptions.push(changed);
  return {
    name: () => BUILT_IN,
    interviewer: () => Promise.resolve(undefined),
    chatModel: () => Promise.resolve(undefined),
    choose: () => Promise.resolve(false),
    onDidChange: changed.event,
  };
}
