import type { LaneAdvice, Note } from '../../interview/ledger/advice';
import type { Question } from '../../interview/ledger/question';
import type { Interview } from '../../interview/log/state';
import { shorten } from '../../text/phrases';
import { withoutInventedLinks } from './links';

const LONGEST_NOTE = 400;

export function openQuestion({ text, options }: Question): string {
  return `Open question: ${text}\nChoices: ${options.map(({ label }) => label).join(' | ')}`;
}

export function notesFrom(texts: string[], state: Interview, rest: Omit<Note, 'text'> = {}): Note[] {
  return [...new Set(texts)]
    .filter(Boolean)
    .map((text) => ({ text: shorten(withoutInventedLinks(text, state), LONGEST_NOTE), ...rest }));
}

export function laneOf(lane: LaneAdvice['lane'], notes: Note[]): LaneAdvice {
  return { lane, status: notes.length > 0 ? 'ran' : 'found-nothing', notes };
}
