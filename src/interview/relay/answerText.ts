import { words } from '../../language/words';
import type { Choice, Prompt } from '../../session/prompt';
import type { Reply, Source } from '../../session/reply';
import { typedText } from '../../text/phrases';
import { Problem } from '../../text/problem';

/** An answer, with the markers at its start read. */
export interface Marked {
  text: string | undefined;
  source: Source;
  autoConfirmed: boolean;
  refined: boolean;
  closure: boolean;
}

/** As much of a prompt as it takes to tell a choice from a text. */
export type Offer = Pick<Prompt, 'kind' | 'choices'>;

const MARKERS = /^(?:\s*\[(?:from-[a-z]+|auto-confirmed|refined|closure)\])+:?/i;
const SOURCES = new Map<string, Source>([
  ['from-research', 'research'],
  ['from-code', 'code'],
  ['auto-confirmed', 'code'],
  ['from-user', 'user'],
]);

export function readMarkers(answer = ''): Marked {
  const prefix = MARKERS.exec(answer)?.[0] ?? '';
  const markers: string[] = prefix.toLowerCase().match(/[a-z-]+/g) ?? [];
  // Read as the user's words, a measurement or a guess would become a requirement.
  const unknown = markers.find((marker) => marker.startsWith('from-') && !SOURCES.has(marker));
  if (unknown)
    throw new Problem(
      'unknown-source',
      `[${unknown}] is no source. Use [from-user], [from-code] or [from-research].`,
    );
  return {
    text: typedText(answer.slice(prefix.length)),
    source: [...SOURCES].find(([marker]) => markers.includes(marker))?.[1] ?? 'user',
    autoConfirmed: markers.includes('auto-confirmed'),
    refined: markers.includes('refined'),
    closure: markers.includes('closure'),
  };
}

/** Symbols stay, since "C++" and "C#" are different choices. */
const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(recommended\)|['’"“”]|[.!]\s*$/g, '')
    .replace(/[\s,-]+/g, ' ')
    .trim();

const YES_OR_NO = new Map([
  ['yes', 'accept'],
  ['correct', 'accept'],
  ['no', 'correct'],
]);

export const isYesOrNo = (text: string) => YES_OR_NO.has(plain(text));

/** By its id or its label. */
export function choiceNamed(name: string, { kind, choices }: Offer): Choice | undefined {
  const wanted = plain(name);
  const meant = kind === 'question' ? undefined : YES_OR_NO.get(wanted);
  return choices.find(({ id, label }) => id === meant || plain(id) === wanted || plain(label) === wanted);
}

const NOTE = /:\s|\n|\s[—–]\s/;

/** A user's text that is a choice's label picks that choice, and what follows the label is a note. */
export function choiceIn(
  { text, source, autoConfirmed }: Marked,
  prompt: Offer | null,
): Pick<Reply, 'choice' | 'text'> {
  const vouches = source === 'user' || (prompt?.kind === 'confirm-fact' && !autoConfirmed);
  if (!prompt || text === undefined || !vouches) return { text };
  // No wording of an answer ends the interview.
  const offered = {
    ...prompt,
    choices: prompt.choices.filter(({ id }) => id !== 'finish' || prompt.kind === 'finish'),
  };
  const whole = choiceNamed(text, offered);
  if (whole) return { choice: whole.id, text: undefined };
  const at = NOTE.exec(text);
  const opening = at && offered.choices.find(({ label }) => plain(label) === plain(text.slice(0, at.index)));
  return opening ? { choice: opening.id, text: text.slice(at.index + at[0].length) } : { text };
}

const GATE_LABELS = new Set([
  'send as is',
  'add to constraints',
  'add to out of scope',
  'add context',
  'yes generate seed',
  'adjust wording',
  'missing scope',
]);

/** A button of Refine or Restate. At any other prompt it is a slip, and no answer. */
export const isGateLabel = (text: string) => GATE_LABELS.has(words(text.slice(0, 40)).join(' '));
