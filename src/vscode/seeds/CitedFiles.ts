import { unwatchFile, watchFile } from 'node:fs';

const POLL_MS = 2000;

/** Polls the few files that one seed cites. The editor's watcher misses changes on some file systems. */
export class CitedFiles {
  private readonly paths = new Set<string>();
  // Its own function, since `unwatchFile` goes by identity.
  private readonly listener = () => this.onChange();

  constructor(private readonly onChange: () => void) {}

  add(path: string): void {
    if (this.paths.has(path)) return;
    this.paths.add(path);
    watchFile(path, { interval: POLL_MS, persistent: false }, this.listener);
  }

  dispose(): void {
    for (const path of this.paths) unwatchFile(path, this.listener);
  }
}
