import * as fs from 'node:fs';
import * as z from 'zod';
import { createFile, writing } from '../store/files';
import { withLock } from '../store/lock';
import { codeOf, messageOf, Problem } from '../text/problem';

/** What a kind of log holds, and how it folds into a state. */
export interface JournalKind<Header, Event, State> {
  format: string;
  version: number;
  header: z.ZodType<Header>;
  event: z.ZodType<Event>;
  initial: (header: Header) => State;
  apply: (state: State, event: Event) => State;
}

// A log is read once, so compiling a parser for each kind of event would cost more than it saves.
const ONCE = { jitless: true };

const Stamp = z.object({ format: z.string(), version: z.number() });
const Batch = z.object({ seq: z.number(), events: z.array(z.unknown()) });
const NEW_LINE = 0x0a;

const batchLine = (seq: number, events: readonly unknown[]) =>
  `${JSON.stringify({ seq, at: new Date().toISOString(), events })}\n`;

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/**
 * An append-only log in JSON Lines that several processes may share: a header, then one line for each
 * batch of events. A batch is whole or absent, since a line torn by a crash is cut before the next write.
 */
export class Journal<Header extends object, Event, State> {
  private state: State | undefined;
  /** The version that the file's header states. */
  private storedVersion = 0;
  /** How far the file has been read: bytes, finished lines, batches. */
  private read = { offset: 0, lines: 0, seq: 0, endsLine: true };

  constructor(
    readonly path: string,
    private readonly kind: JournalKind<Header, Event, State>,
  ) {}

  /** False when the file exists already. */
  create(header: Header, events: readonly Event[]): boolean {
    const { format, version } = this.kind;
    return createFile(
      this.path,
      `${JSON.stringify({ format, version, ...header })}\n${batchLine(1, events)}`,
    );
  }

  /** The state after everything in the file, including what other processes have added. */
  current(): State {
    const file = this.openFile();
    try {
      const { size } = fs.fstatSync(file);
      if (size < this.read.offset) {
        this.state = undefined;
        this.read = { offset: 0, lines: 0, seq: 0, endsLine: true };
      }
      const unread = Buffer.alloc(size - this.read.offset);
      this.take(unread.subarray(0, fs.readSync(file, unread, 0, unread.length, this.read.offset)));
    } finally {
      fs.closeSync(file);
    }
    if (this.state === undefined) throw this.damaged('has no header');
    return this.state;
  }

  /** Decides against the newest state and appends, all under the lock. The events are on disk when it resolves. */
  append(decide: (state: State) => readonly Event[]): Promise<State> {
    return withLock(this.path, () => {
      const before = this.current();
      const events = decide(before);
      if (events.length === 0) return before;
      // An event that could not be read back would make the whole log unreadable.
      const line = batchLine(this.read.seq + 1, events);
      z.array(this.kind.event).parse(Batch.parse(jsonOf(line)).events);
      writing(this.path, () => this.write(this.read.endsLine ? line : `\n${line}`));
      return this.current();
    });
  }

  private openFile(): number {
    try {
      return fs.openSync(this.path, 'r');
    } catch (error) {
      const cause =
        codeOf(error) === 'ENOENT'
          ? 'it has been deleted. Start again'
          : `${messageOf(error)}. Check its permissions`;
      throw new Problem('cannot-read', `Cannot read ${this.path}: ${cause}.`, { cause: error });
    }
  }

  private write(text: string): void {
    if (this.storedVersion < this.kind.version) this.raiseVersion();
    fs.truncateSync(this.path, this.read.offset);
    try {
      fs.appendFileSync(this.path, text, { flush: true });
    } catch (error) {
      fs.truncateSync(this.path, this.read.offset);
      throw error;
    }
  }

  /**
   * An older release must say "update" when it meets the events of this one, so the header says so first.
   * The digit is changed in place, since other processes hold offsets into the file.
   */
  private raiseVersion(): void {
    const at = /(?<="version"\s*:\s*)\d/.exec(fs.readFileSync(this.path, 'latin1'))?.index;
    const file = fs.openSync(this.path, 'r+');
    try {
      if (at !== undefined) fs.writeSync(file, String(this.kind.version), at);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    this.storedVersion = this.kind.version;
  }

  private take(bytes: Buffer): void {
    for (let start = 0; start < bytes.length;) {
      const newLine = bytes.indexOf(NEW_LINE, start);
      const end = newLine < 0 ? bytes.length : newLine + 1;
      const text = bytes.toString('utf8', start, end).trim();
      const value = jsonOf(text);
      if (newLine < 0 && value === undefined) return;
      if (text !== '')
        this.state = this.state === undefined ? this.open(value) : this.advance(this.state, value);
      this.read.offset += end - start;
      this.read.endsLine = newLine >= 0;
      if (newLine >= 0) this.read.lines += 1;
      start = end;
    }
  }

  private open(value: unknown): State {
    const stamp = Stamp.safeParse(value).data;
    if (stamp?.format === this.kind.format && stamp.version > this.kind.version) {
      const cause = `${this.path} was written by a newer version (format ${stamp.version}).`;
      throw new Problem(
        'newer-log',
        `${cause} Update Ouroboros Interview to open it. The file is untouched.`,
      );
    }
    const header = this.kind.header.safeParse(value, ONCE).data;
    if (!header || stamp?.format !== this.kind.format) throw this.damaged('has no valid header');
    this.storedVersion = stamp.version;
    return this.kind.initial(header);
  }

  private advance(state: State, value: unknown): State {
    const batch = Batch.safeParse(value).data;
    if (!batch) throw this.damaged('is not a record');
    if (batch.seq !== this.read.seq + 1)
      throw this.damaged(`is record ${batch.seq}, where ${this.read.seq + 1} should be`);
    const after = batch.events.reduce<State>((folded, raw) => {
      const event = this.kind.event.safeParse(raw, ONCE);
      if (event.success) return this.kind.apply(folded, event.data);
      // A newer release may have raised the version since the header was read.
      this.open(jsonOf(fs.readFileSync(this.path, 'utf8').split('\n', 1).join('').trim()));
      throw this.damaged('holds an event that this version cannot read');
    }, state);
    this.read.seq = batch.seq;
    return after;
  }

  private damaged(fault: string): Problem {
    const line = this.read.lines + 1;
    const remedy =
      line > 2
        ? 'Mend that line, or delete it and the rest to go on from before it'
        : 'Restore the file, or delete it';
    return new Problem(
      'damaged-log',
      `${this.path} is damaged: line ${line} ${fault}. ${remedy}. The file is untouched.`,
    );
  }
}
