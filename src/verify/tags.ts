import { createHash } from 'node:crypto';
import type { Seed } from '../seed/schema';
import type { TraceEntry } from '../seed/trace';
import { traceOf } from '../seed/traceOf';

/** No vowels, so that a tag spells no word, and no `l`, which reads as `1`. */
const LETTERS = '0123456789bcdfghjkmnpqrstvwxz';
const TAG = new RegExp(`(?<![a-z0-9])ac\\d[${LETTERS}]{5}(?![a-z0-9])`, 'g');

/**
 * A tag such as `ac7k2m9x`, always the same for the same key. It is valid in a name in every language,
 * and means nothing to a shell or a regular expression. All have one length, so none is part of another.
 */
export function newTag(uniqueKey: string): string {
  const hash = createHash('sha256').update(uniqueKey).digest();
  const pick = (place: number, choices: number) => LETTERS.charAt(hash.readUInt32BE(place * 4) % choices);
  return `ac${pick(0, 10)}${[1, 2, 3, 4, 5].map((place) => pick(place, LETTERS.length)).join('')}`;
}

export function allTagsIn(text: string): string[] {
  return text.match(TAG) ?? [];
}

export function tagIn(command: string | undefined): string | undefined {
  return allTagsIn(command ?? '')[0];
}

export function criterionEntries(seed: Seed): TraceEntry[] {
  return traceOf(seed)?.entries.filter(({ kind }) => kind === 'criterion') ?? [];
}

/** Each criterion's tag. The one in its command comes first, since that outlasts a rewording. */
export function tagsOf(seed: Seed): (string | undefined)[] {
  const traced = new Map(criterionEntries(seed).map(({ text, tag }) => [text.trim(), tag]));
  return seed.acceptance_criteria.map(
    ({ description, verify_command }) => tagIn(verify_command) ?? traced.get(description),
  );
}
