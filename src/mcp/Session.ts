import type { Engine } from '../interview/engine';
import type { Amendment, Contribution } from '../interview/gates/amendment';
import type { Interview } from '../interview/log/state';
import type { RelaySession } from '../interview/relay/RelaySession';
import type { View } from '../interview/view/view';
import type { Reply, Surface } from '../session/reply';
import type { Workspace } from '../workspace/port';
import { type Detail, reportOn } from './report';
import { refusal, type Report, type Result } from './results';

/** One interview, and what the caller knows of it. Nothing here must outlive the process: the log has the rest. */
export class Session implements RelaySession {
  /** Identifies the last answer that this process passed on. */
  lastAnswer: string | undefined;
  /** The restatement that the caller's audit lanes have passed. */
  auditedPrompt: string | undefined;
  private told: View;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly engine: Engine,
    readonly id: string,
  ) {
    this.told = this.view;
  }

  get view(): View {
    return this.engine.view(this.id);
  }

  get state(): Interview {
    return this.engine.state(this.id);
  }

  get workspace(): Workspace {
    return this.engine.workspace;
  }

  /** The prompt that an answer without `prompt_id` is meant for. */
  get toldPrompt(): string | undefined {
    return this.told.prompt?.id;
  }

  /** Runs one call at a time. A refusal comes with the open prompt. */
  inTurn(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work).catch((error: unknown) => refusal(error, this.report()));
    this.queue = result.catch(() => undefined);
    return result;
  }

  run(): Promise<View> {
    return this.engine.run(this.id);
  }

  /** Answers the open prompt unless the reply names one, and works until a person is needed again. */
  async reply(reply: Partial<Reply>, surface: Surface = 'mcp'): Promise<View> {
    await this.engine.reply(this.id, { promptId: this.view.prompt?.id ?? '', ...reply }, surface);
    return this.run();
  }

  amend(change: Amendment | Contribution): Promise<void> {
    return this.engine.amend(this.id, change, 'mcp');
  }

  /** Tells what has changed since the last report. */
  report(detail: Detail = 'turn', notice?: string): Report {
    const before = this.told;
    this.told = this.view;
    const { told: view, state, engine, auditedPrompt } = this;
    return reportOn({ view, before, state, root: engine.root, auditedPrompt }, detail, notice);
  }
}
