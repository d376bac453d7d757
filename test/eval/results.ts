import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Call } from './models';
import { type Exchange, shownChoices, spokenAnswer } from './SimulatedUser';

export const ARMS = ['model', 'built-in', 'plan'] as const;
export type Arm = (typeof ARMS)[number];

/** What one arm made of one scenario. */
export interface Result {
  /** The Markdown that a builder would get. */
  brief: string;
  /** The exchanges that count as questions. */
  questions: Exchange[];
  calls: Call[];
  seedLines?: number;
  /** The interview did not end by itself, so its seed is a draft. */
  isDraft?: boolean;
  /** Added by the judge, and kept until the arm runs again. */
  useless?: { question: number; why: string }[];
}

/** The folder of one arm of one scenario. The transcript is written as it grows, so that a slow run can be watched. */
export class ArmFolder {
  readonly path: string;
  #transcript = '';

  constructor(out: string, scenario: string, arm: Arm) {
    this.path = join(out, scenario, arm);
  }

  clear(): void {
    rmSync(this.path, { recursive: true, force: true });
    mkdirSync(this.path, { recursive: true });
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.path, name), text);
  }

  note(...paragraphs: (string | undefined)[]): void {
    this.#transcript += `${paragraphs.filter(Boolean).join('\n\n')}\n\n`;
    this.write('transcript.md', this.#transcript);
  }

  noteExchange(heading: string, exchange: Exchange): void {
    const { question } = exchange;
    this.note(`## ${heading}`, question.text, question.note, shownChoices(question).join('\n'));
    this.note(`**Answer:** ${spokenAnswer(exchange)}`);
  }

  save(result: Result): void {
    this.write('brief.md', result.brief);
    this.write('result.json', JSON.stringify(result, null, 2));
  }

  load(): Result | undefined {
    const file = join(this.path, 'result.json');
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  }
}
