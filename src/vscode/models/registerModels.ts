import * as vscode from 'vscode';
import type { Interviewer } from '../../interviewers/port';
import type { ChatModel } from '../../llm/chatModel';
import { registerCommand, reportingFailure } from '../commands';
import { setting } from '../settings';
import { Choices } from './Choices';
import { editorModel } from './editorModel';
import { dataTools, searchWith } from './editorTools';

export interface Models {
  /** Null for the built-in interviewer. */
  name(): string | null;
  /** Undefined for the built-in interviewer. */
  interviewer(): Promise<Interviewer | undefined>;
  /** The chosen model itself, for `askFor`. Undefined for the built-in interviewer. */
  chatModel(): Promise<ChatModel | undefined>;
  /** Lets the user pick. False when they cancel. */
  choose(): Promise<boolean>;
  onDidChange: vscode.Event<void>;
}

export function registerModels(context: vscode.ExtensionContext, output: vscode.LogOutputChannel): Models {
  const changed = new vscode.EventEmitter<void>();
  const log = (entry: string) => {
    if (setting('model.logRequests')) output.info(entry);
  };
  // A model remembers what its server accepts, so it is kept for as long as nothing about it changes.
  let kept: { identity: string; model: ChatModel } | undefined;
  const choices = new Choices(context, () => {
    kept = undefined;
    changed.fire();
  });

  async function chatModel(): Promise<ChatModel | undefined> {
    const choice = choices.current.model;
    if (choice.kind === 'built-in') return undefined;
    const key = choice.kind === 'endpoint' ? await choices.keyFor(choice.baseUrl) : undefined;
    const contextTokens = setting('model.contextTokens');
    const identity = JSON.stringify([choice, key, contextTokens]);
    if (kept?.identity === identity) return kept.model;
    const { endpointModel } = await import('../../llm/openai/endpointModel');
    const model =
      choice.kind === 'editor'
        ? editorModel(choice, log)
        : endpointModel({ baseUrl: choice.baseUrl, key, log }, choice.name, contextTokens);
    kept = { identity, model };
    return model;
  }

  async function interviewer(): Promise<Interviewer | undefined> {
    const model = await chatModel();
    if (!model) return undefined;
    const { modelInterviewer } = await import('../../interviewers/model/modelInterviewer');
    const { search, dataTools: names } = choices.current;
    return modelInterviewer(model, {
      search:
        search === 'none' ? undefined : search === 'endpoint' ? model.search : searchWith(search.tool, log),
      data: dataTools(names, log),
    });
  }

  const choose = async () =>
    (await reportingFailure(async () => (await import('./chooseModel')).chooseModel(choices, log))) ?? false;

  context.subscriptions.push(changed);
  registerCommand(context, 'ouroboros.chooseModel', choose);
  registerCommand(context, 'ouroboros.chooseTools', async () =>
    (await import('./chooseTools')).chooseTools(choices),
  );
  return {
    name() {
      const { model } = choices.current;
      return model.kind === 'built-in' ? null : model.name;
    },
    interviewer,
    chatModel,
    choose,
    onDidChange: changed.event,
  };
}
