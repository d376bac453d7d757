import { Fault } from './faults';

export interface Patience {
  /** A model may load, read and think for a long time before its first word, and after each thought. */
  firstMs: number;
  betweenMs: number;
}

/** Node itself gives up on a request after 300 s. */
const USUAL_PATIENCE: Patience = { firstMs: 280_000, betweenMs: 120_000 };
/** A server on this machine cannot lose its connection unnoticed, and may be slow, or a relay that a person answers. */
export const LOOPBACK_PATIENCE: Patience = { firstMs: 3_600_000, betweenMs: 300_000 };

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

  /** A thought has arrived. Providers send only some of them, so a long silence may follow. */
  thinking(): void {
    this.feed(this.patience.firstMs);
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
