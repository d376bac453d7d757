import type { Evolution } from '../../evolution/evolution';
import { STOPS } from '../../evolution/gates/failure';
import type { EvolutionView } from '../../evolution/view/view';
import type { Prompt } from '../../session/prompt';
import type { Reply } from '../../session/reply';
import type { Invocation } from '../command';
import { askUntilTaken, converse } from '../converse';
import { onInterrupt } from '../seeds/onInterrupt';
import { type Dialogue, harmless, openDialogue, showProgress } from '../terminal';

/** Drives a run from the command line. At a terminal it asks; without one it stops at the first prompt. */
export class TerminalRun {
  private readonly shown = new Set<string>();
  private watching = Promise.resolve();
  private isWatchDue = false;
  private interrupted = false;
  private readonly dialogue: Dialogue;

  constructor(
    private readonly evolution: Evolution,
    private readonly path: string,
    private readonly invocation: Invocation,
  ) {
    this.dialogue = occasionalDialogue(invocation.json || !process.stdout.isTTY);
  }

  /** With `retry`, a step that failed in an earlier call is tried again. */
  async carryOn({ retry }: { retry: boolean }): Promise<void> {
    const { evolution, path } = this;
    const stopListening = onInterrupt(() => {
      this.interrupted = true;
      void evolution.stop(path).catch(() => undefined);
    });
    const unwatch = evolution.onChange(() => this.watchSoon());
    try {
      const { prompt } = await evolution.view(path);
      if (retry && prompt?.choices.some(({ id }) => id === 'retry')) await this.pick(prompt, 'retry');
      if (!process.stdin.isTTY) await this.run();
      else
        await converse(
          { run: () => this.run(), news: (view) => this.news(view), reply: this.reply },
          this.dialogue,
        );
    } finally {
      unwatch();
      stopListening();
    }
  }

  private readonly reply = (reply: Reply) =>
    this.evolution.reply(this.path, { ...reply, keepSecrets: this.invocation.flag('keep-secrets') }, 'cli');

  /** After Ctrl+C there is no prompt to put, so the conversation ends. */
  private async run(): Promise<EvolutionView> {
    const view = await this.evolution.run(this.path);
    // The agent may have ended while its question was open.
    this.dialogue.close();
    await this.watching;
    if (this.interrupted) return { ...view, prompt: null };
    if (!view.prompt || view.failure !== STOPS.uncommitted || !this.invocation.flag('yes')) return view;
    this.report(`Warning: ${view.prompt.text}`);
    await this.pick(view.prompt, 'accept');
    return this.run();
  }

  private news({ prompt, stage, notices }: EvolutionView): string[] {
    if (!prompt) return [];
    return [
      ...notices.filter((notice) => this.isNew(notice)).map((notice) => `! ${notice}`),
      `◆ ${stage ?? ''}`,
    ];
  }

  /** Changes come word by word, and one look covers all that came before it. */
  private watchSoon(): void {
    if (this.isWatchDue) return;
    this.isWatchDue = true;
    // `run` reports whatever is wrong with the lineage.
    this.watching = this.watching.then(() => this.watch()).catch(() => undefined);
  }

  private async watch(): Promise<void> {
    this.isWatchDue = false;
    const { phase, prompt, stage, progress, working, generation } = await this.evolution.view(this.path);
    const finished = progress.filter((line, at) =>
      line.kind === 'step' ? line.status !== 'running' : at < progress.length - 1 || phase !== 'building',
    );
    for (const { id, text, status } of finished) {
      const line = `  ${status ? `${status}: ` : ''}${text.trim()}`;
      if (this.isNew([generation, id, line].join())) this.report(line);
    }
    // The question about commands is put in mid-task, and progress would overwrite it.
    showProgress(working && phase !== 'evaluating' && !prompt ? `${stage ?? ''}…` : '');
    if (phase === 'permitting' && prompt && !this.interrupted) await this.askPermission(prompt);
  }

  private async askPermission(prompt: Prompt): Promise<void> {
    if (process.stdin.isTTY && (await askUntilTaken(this.dialogue, prompt, { reply: this.reply }))) return;
    this.report(`  refused, since nobody could be asked: ${prompt.proposal ?? ''}`);
    const refusal = prompt.choices.find(({ id }) => id.startsWith('reject'));
    if (refusal) await this.pick(prompt, refusal.id);
    else void this.evolution.stop(this.path);
  }

  private pick({ id }: Prompt, choice: string): Promise<void> {
    return this.reply({ promptId: id, choice });
  }

  private isNew(text: string): boolean {
    return !this.shown.has(text) && Boolean(this.shown.add(text));
  }

  private report(line: string): void {
    showProgress('');
    process.stderr.write(`${harmless(line)}\n`);
  }
}

/** Holds the terminal only while it asks. Between prompts, Ctrl+C and the question about commands need it. */
function occasionalDialogue(onStderr: boolean): Dialogue {
  let open: Dialogue | undefined;
  return {
    say: (text) => void (onStderr ? process.stderr : process.stdout).write(`${harmless(text)}\n`),
    ask(label) {
      const dialogue = (open = openDialogue(onStderr));
      return dialogue.ask(label).finally(() => dialogue.close());
    },
    close: () => open?.close(),
  };
}
