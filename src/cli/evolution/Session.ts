import type { Evolution } from '../../evolution/evolution';
import { STOPS } from '../../evolution/gates/failure';
import type { EvolutionView } from '../../evolution/view/view';
import type { Prompt } from '../../session/prompt';
import type { Invocation } from '../command';
import { askUntilTaken } from '../converse';
import { onInterrupt } from '../seeds/onInterrupt';
import { harmless, openDialogue, showProgress } from '../terminal';

/** Drives a run from the command line. At a terminal it asks; without one it stops at the first prompt. */
export class Session {
  private readonly shown = new Set<string>();
  private watching = Promise.resolve();
  private interrupted = false;
  private closeDialogue: (() => void) | undefined;

  constructor(
    private readonly evolution: Evolution,
    private readonly path: string,
    private readonly invocation: Invocation,
  ) {}

  /** With `retry`, a step that failed in an earlier call is tried again. */
  async carryOn({ retry }: { retry: boolean }): Promise<void> {
    const { evolution, path } = this;
    const stopListening = onInterrupt(() => {
      this.interrupted = true;
      void evolution.stop(path).catch(() => undefined);
    });
    const unwatch = evolution.onChange(() => {
      // `run` reports whatever is wrong with the lineage.
      this.watching = this.watching.then(() => this.watch()).catch(() => undefined);
    });
    try {
      const { prompt } = await evolution.view(path);
      if (retry && prompt?.choices.some(({ id }) => id === 'retry')) await this.pick(prompt, 'retry');
      while (await this.respond(await evolution.run(path)));
    } finally {
      unwatch();
      stopListening();
    }
  }

  /** False when there is no prompt, or nobody to answer it. */
  private async respond({ prompt, stage, failure }: EvolutionView): Promise<boolean> {
    // The agent may have ended while its question was open.
    this.closeDialogue?.();
    await this.watching;
    if (!prompt || this.interrupted) return false;
    if (failure !== STOPS.uncommitted || !this.invocation.flag('yes'))
      return process.stdin.isTTY && this.ask(prompt, stage);
    this.report(`Warning: ${prompt.text}`);
    await this.pick(prompt, 'accept');
    return true;
  }

  private async watch(): Promise<void> {
    const { phase, prompt, stage, progress, working, generation } = await this.evolution.view(this.path);
    const finished = progress.filter((line, at) =>
      line.kind === 'step' ? line.status !== 'running' : at < progress.length - 1 || phase !== 'building',
    );
    for (const { id, text, status } of finished) {
      const line = `  ${status ? `${status}: ` : ''}${text.trim()}`;
      const key = [generation, id, line].join();
      if (!this.shown.has(key)) this.report(line);
      this.shown.add(key);
    }
    // The question about commands is put in mid-task, and progress would overwrite it.
    showProgress(working && phase !== 'evaluating' ? `${stage ?? ''}…` : '');
    if (phase !== 'permitting' || !prompt || this.interrupted) return;
    if (process.stdin.isTTY && (await this.ask(prompt, null))) return;

    this.report(`  refused, since nobody could be asked: ${prompt.proposal ?? ''}`);
    const refusal = prompt.choices.find(({ id }) => id.startsWith('reject'));
    if (refusal) await this.pick(prompt, refusal.id);
    else void this.evolution.stop(this.path);
  }

  private async ask(prompt: Prompt, stage: string | null): Promise<boolean> {
    showProgress('');
    const dialogue = openDialogue(this.invocation.json || !process.stdout.isTTY);
    this.closeDialogue = () => dialogue.close();
    try {
      if (stage) dialogue.say(`\n◆ ${stage}`);
      return await askUntilTaken(dialogue, prompt, (reply) => this.evolution.reply(this.path, reply, 'cli'));
    } finally {
      dialogue.close();
      this.closeDialogue = undefined;
    }
  }

  private pick({ id }: Prompt, choice: string): Promise<void> {
    return this.evolution.reply(this.path, { promptId: id, choice }, 'cli');
  }

  private report(line: string): void {
    showProgress('');
    process.stderr.write(`${harmless(line)}\n`);
  }
}
