import { isDeepStrictEqual } from 'node:util';
import { Evolution } from '../evolution/evolution';
import type { EvolutionView } from '../evolution/view/view';
import type { Engine } from '../interview/engine';
import type { ChatModel } from '../llm/chatModel';
import { codeOf } from '../text/problem';

/** The lineages of one folder, as a calling agent names them. */
export class Lineages {
  readonly evolution: Evolution;
  /** The commands that a generation last wanted to run. */
  requested: string[] = [];
  private approved: string[] | undefined;
  /** Names that the caller gave to seeds which the workspace already had under another. */
  private readonly aliases = new Map<string, string>();

  constructor({ root, workspace }: Engine, model: ChatModel | undefined) {
    this.evolution = new Evolution({
      root,
      workspace,
      model: () => Promise.resolve(model),
      approveCommands: (commands) => {
        this.requested = commands;
        return Promise.resolve(isDeepStrictEqual(commands, this.approved));
      },
    });
  }

  /** The path of a seed in the lineage. The text counts only for a lineage that does not exist yet. */
  async pathOf(id: string, seedText?: string): Promise<string> {
    try {
      return this.aliases.get(id) ?? (await this.evolution.find(id));
    } catch (error) {
      if (codeOf(error) !== 'no-such-lineage' || seedText === undefined) throw error;
      const path = await this.evolution.adopt(seedText, id);
      this.aliases.set(id, path);
      return path;
    }
  }

  /** The person's yes holds for these very commands, and for this one run. */
  async runApproved(path: string, promptId: string, commands: string[]): Promise<EvolutionView> {
    this.approved = commands;
    try {
      await this.evolution.reply(path, { promptId, choice: 'retry' }, 'elicitation');
      return await this.evolution.run(path);
    } finally {
      this.approved = undefined;
    }
  }
}
