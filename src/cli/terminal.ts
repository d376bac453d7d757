import { createInterface } from 'node:readline';

// Control characters other than tab and new line, and the marks that reorder text.
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text from users, files and models must not drive the terminal. */
export function harmless(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(UNSAFE, '\ufffd');
}

/** Shows one line of progress on a terminal, and nothing in a pipe. An empty message clears it. */
export function showProgress(message: string): void {
  if (!process.stderr.isTTY) return;
  const line = harmless(message).replaceAll('\n', ' ');
  process.stderr.write(`\r\x1b[2K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
}

export interface Dialogue {
  say(text: string): void;
  /** The next line of input, or undefined at its end. */
  ask(label: string): Promise<string | undefined>;
  close(): void;
}

/** With `--json`, stdout is kept for the result, so the dialogue moves to stderr. */
export function openDialogue(json: boolean): Dialogue {
  const output = json ? process.stderr : process.stdout;
  const input = createInterface({ input: process.stdin, output });
  const lines = input[Symbol.asyncIterator]();
  let closed = false;
  input.on('close', () => (closed = true));
  input.on('SIGINT', () => {
    input.close();
    process.kill(process.pid, 'SIGINT');
  });
  return {
    say: (text) => void output.write(`${harmless(text)}\n`),
    async ask(label) {
      // Piped lines may still be waiting after the input has ended.
      if (!closed) {
        input.setPrompt(harmless(label));
        input.prompt();
      }
      const next = await lines.next();
      return next.done ? undefined : next.value;
    },
    close: () => input.close(),
  };
}
