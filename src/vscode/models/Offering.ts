import * as vscode from 'vscode';
import type { Stored } from './Choices';
import { type KnownAgent, knownAgents } from './codingAgents';
import { type EditorChoice, offersFrom } from './offers';

/** The idea box is drawn again with each key, and the PATH rarely changes. */
const PATH_KEPT_MS = 5000;

/** Finds who can interview. It looks only once the idea box has opened, and sends and starts nothing. */
export class Offering implements vscode.Disposable {
  private editorModels: EditorChoice[] = [];
  private agents: { found: KnownAgent[]; at: number } | undefined;
  private subscriptions: vscode.Disposable[] | undefined;

  constructor(private readonly onChange: () => void) {}

  offers(stored: Stored): ReturnType<typeof offersFrom> {
    this.subscriptions ??= this.watch();
    if (!this.agents || Date.now() - this.agents.at > PATH_KEPT_MS)
      this.agents = { found: knownAgents(), at: Date.now() };
    return offersFrom(stored, this.editorModels, this.agents.found);
  }

  dispose(): void {
    for (const subscription of this.subscriptions ?? []) subscription.dispose();
  }

  private watch(): vscode.Disposable[] {
    // Forks of the editor may lack the API.
    const { lm } = vscode as Partial<typeof vscode>;
    const listModels = async () => {
      const models = await Promise.resolve(lm?.selectChatModels()).catch(() => undefined);
      this.editorModels = (models ?? []).map(({ vendor, id, name }) => ({
        kind: 'editor',
        vendor,
        id,
        name,
      }));
      this.onChange();
    };
    const lookAgain = () => {
      this.agents = undefined;
      this.onChange();
    };
    void listModels();
    return [
      ...(lm ? [lm.onDidChangeChatModels(() => void listModels())] : []),
      vscode.workspace.onDidGrantWorkspaceTrust(lookAgain),
      vscode.workspace.onDidChangeConfiguration(
        (change) => change.affectsConfiguration('ouroboros') && lookAgain(),
      ),
      // Someone may have installed an agent in another window.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && lookAgain()),
    ];
  }
}
