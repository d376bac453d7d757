import { createInterface, type Interface } from 'node:readline';
import { Readable } from 'node:stream';
import { TEXT_LIMIT } from '../text/limit';
import { decodeText } from '../text/decode';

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

/** More bytes than any text within the limit can have, so that what is cut here is refused later. */
const MOST_BYTES = TEXT_LIMIT * 4 + 8;

/** A text, or for `-` the standard input, which has room for a brief that an argument has not. */
export async function textOrInput(text: string | undefined): Promise<string | undefined> {
  if (text !== '-') return text;
  let bytes = Buffer.alloc(0);
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_BYTES) break;
  }
  return decodeText(bytes);
}

/** Standard input, up to a line that is too long to be any answer. */
async function* pipedLines(): AsyncGenerator<Buffer> {
  let lineLength = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    const newLine = chunk.lastIndexOf('\n');
    lineLength = newLine < 0 ? lineLength + chunk.length : chunk.length - newLine;
    yield chunk;
    if (lineLength > MOST_BYTES) return;
  }
}

/** Nobody types the next line this soon after Enter. */
const PASTE_GAP_MS = 50;

/** What is entered at a terminal. Pasted lines are one answer, or they would answer questions not yet seen. */
export function entries(input: Interface): AsyncIterator<string> {
  const entered = new Readable({ objectMode: true, read: () => undefined });
  const lines: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  const send = () => lines.length > 0 && entered.push(lines.splice(0).join('\n'));
  input.on('line', (line) => {
    lines.push(line);
    clearTimeout(timer);
    // A paste whose last line is unfinished waits for Enter.
    timer = setTimeout(() => input.line === '' && send(), PASTE_GAP_MS);
  });
  input.on('close', () => {
    send();
    entered.push(null);
  });
  return entered[Symbol.asyncIterator]() as AsyncIterator<string>;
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
  // Closing a pipe in mid-read raises an error, which is no fault.
  const source = process.stdin.isTTY
    ? process.stdin
    : Readable.from(pipedLines()).on('error', () => undefined);
  const input = createInterface({ input: source, output });
  const lines = process.stdin.isTTY ? entries(input) : input[Symbol.asyncIterator]();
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
    close() {
      input.close();
      // An open pipe would keep the process alive.
      if (!process.stdin.isTTY) process.stdin.destroy();
    },
  };
}
