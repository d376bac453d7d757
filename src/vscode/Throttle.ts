/** Does something once for a burst of requests, a while after the first. */
export class Throttle {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly delayMs: number,
    private readonly action: () => unknown,
  ) {}

  readonly request = (): void => {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.action();
    }, this.delayMs);
  };

  dispose(): void {
    clearTimeout(this.timer);
  }
}
