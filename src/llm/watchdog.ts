import { Fault } from './faults';

export interface Patience {
  /** A model may load, read and think for a long time before its first word. */
  firstMs: number;
  betweenMs: number;
}

/** Node itself gives up on a request after 300 s. */
const USUAL_PATIENCE: Patience = { firstMs: 240_000, betweenMs: 30_000 };

/** Aborts a stream that has gone quiet. The SDK's own timeout ends when the headers arrive. */
export class Watchdog {
  readonly signal: AbortSignal;
  private readonly controller = new AbortController();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly model: string,
    cancelled: AbortSignal,
    private readonly patience = USUAL_PATIENCE,
  ) {
    this.signal = AbortSignal.any([cancelled, this.controller.signal]);
    this.wait('timed-out', patience.firstMs);
  }

  /** Something has arrived. */
  feed(ms = this.patience.betweenMs): void {
    this.wait('stalled', ms);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private wait(code: 'timed-out' | 'stalled', ms: number): void {
    this.stop();
    const detail = `nothing for ${ms / 1000} s`;
    this.timer = setTimeout(() => this.controller.abort(new Fault(code, this.model, { detail })), ms);
  }
}
