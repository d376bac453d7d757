import type * as vscode from 'vscode';
import type { ChatModel, TrafficLog } from '../../llm/chatModel';
import { setting } from '../settings';
import type { Choices, ModelChoice } from './Choices';
import { agentToRun, workspaceRoots } from './codingAgents';
import { editorModel } from './editorModel';

type Kept = ChatModel & { warmUp?(signal: AbortSignal): Promise<void>; dispose?(): void };

/** A model remembers what its server accepts, or keeps an agent warm, so it is kept until something about it changes. */
export class ModelKeeper implements vscode.Disposable {
  private kept: { identity: string; model: Promise<Kept> } | undefined;

  constructor(
    private readonly choices: Choices,
    private readonly log: TrafficLog,
  ) {}

  /** Undefined for the built-in interviewer. */
  async current(): Promise<Kept | undefined> {
    const choice = this.choices.current.model;
    if (choice.kind === 'built-in') return undefined;
    const key = choice.kind === 'endpoint' ? await this.choices.keyFor(choice.baseUrl) : undefined;
    const command = choice.kind === 'agent' && agentToRun(choice).command;
    const identity = JSON.stringify([choice, key, command, setting('model.contextTokens')]);
    if (this.kept?.identity === identity) return this.kept.model;
    this.dispose();
    this.kept = { identity, model: modelFor(choice, key, this.log) };
    return this.kept.model;
  }

  dispose(): void {
    void this.kept?.model.then((model) => model.dispose?.());
    this.kept = undefined;
  }
}

export async function modelFor(
  choice: Exclude<ModelChoice, { kind: 'built-in' }>,
  key: string | undefined,
  log: TrafficLog,
): Promise<Kept> {
  const contextTokens = setting('model.contextTokens');
  if (choice.kind === 'editor') return editorModel(choice, log);
  if (choice.kind === 'agent') {
    const { agentModel } = await import('../../agents/agentModel');
    return agentModel(agentToRun(choice), { workspaces: workspaceRoots(), log, contextTokens });
  }
  const { endpointModel } = await import('../../llm/openai/endpointModel');
  return endpointModel({ baseUrl: choice.baseUrl, key, log }, choice.name, contextTokens);
}
