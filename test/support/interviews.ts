import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { Engine } from '../../src/interview/engine';
import type { Amendment, Contribution } from '../../src/interview/gates/amendment';
import type { EngineOptions, StartOptions } from '../../src/interview/options';
import type { View } from '../../src/interview/view/view';
import { readSeed } from '../../src/seed/readSeed';
import type { Reply, Surface } from '../../src/session/reply';
import { folderWith } from './folders';

export function engineAt(root: string, options: Partial<EngineOptions> = {}) {
  const engine = new Engine({ root, workspace: () => ({ trusted: true }), ...options });
  onTestFinished(() => engine.dispose());
  return engine;
}

export function engineFor(
  files: Record<string, string | Uint8Array> = {},
  options: Partial<EngineOptions> = {},
) {
  return engineAt(folderWith(files), options);
}

/** One interview, driven as a surface would drive it. */
export class Talk {
  constructor(
    readonly engine: Engine,
    public view: View,
  ) {}

  static async start(engine: Engine, idea: string, options: Partial<StartOptions> = {}) {
    return new Talk(engine, await engine.run(await engine.start(idea, { surface: 'cli', ...options })));
  }

  get prompt() {
    if (!this.view.prompt) throw new Error(`No prompt is open: ${this.view.next}`);
    return this.view.prompt;
  }

  async reply(reply: Omit<Reply, 'promptId'>, surface: Surface = 'cli') {
    await this.engine.reply(this.view.id, { promptId: this.prompt.id, ...reply }, surface);
    return (this.view = await this.engine.run(this.view.id));
  }

  pick(choice: string, text?: string) {
    return this.reply({ choice, text });
  }

  /** Types an answer, and sends it as-is if Refine shows. */
  async say(text: string) {
    await this.reply({ text });
    return this.view.prompt?.kind === 'refine' ? this.pick('accept') : this.view;
  }

  async amend(change: Amendment | Contribution, surface: Surface = 'cli') {
    await this.engine.amend(this.view.id, change, surface);
    return (this.view = await this.engine.run(this.view.id));
  }

  /** Takes the first choice until a prompt of that kind shows, or else to the end. */
  async goOnUntil(kind?: string) {
    for (let turns = 0; this.view.prompt && this.view.prompt.kind !== kind; turns += 1) {
      if (turns > 80) throw new Error(`The interview does not get there: ${this.view.prompt.text}`);
      await this.pick(this.prompt.choices[0].id);
    }
    return this.view;
  }

  /** Goes on to the review. Each answer is typed at the first question of its dimension, and other questions are waived. */
  async answerByDimension(answers: Record<string, string>) {
    const unsaid = new Map(Object.entries(answers));
    for (let turns = 0; this.prompt.kind !== 'restate'; turns += 1) {
      const { kind, dimension = '', choices, text } = this.prompt;
      if (turns > 30)
        throw new Error(
          `The interview does not get to the review: ${text} ${this.view.score?.blockers.join('; ')}`,
        );
      const answer = kind === 'question' && choices[0].aside ? unsaid.get(dimension) : undefined;
      if (answer) unsaid.delete(dimension);
      await (answer ? this.say(answer) : this.pick(kind === 'question' ? 'skip' : choices[0].id));
    }
    return this.view;
  }

  seedText() {
    return readFileSync(resolve(this.engine.root, this.view.seed ?? 'no seed was written'), 'utf8');
  }

  seed(): any {
    return readSeed(this.seedText()).seed;
  }
}
