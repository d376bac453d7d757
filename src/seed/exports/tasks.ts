import type { Outline } from './outline';

/** The steps of a `tasks.md`: first the places to change, then one check for each criterion. */
export function tasksOf({ places, criteria }: Outline, nameOf: (number: number) => string) {
  return {
    changes: places.length > 0 ? places : ['Implement the requirements'],
    checks: criteria.map(({ tag, isCheckedByPerson }, index) => {
      if (isCheckedByPerson) return `Have a person check ${nameOf(index + 1)}`;
      return `Test ${nameOf(index + 1)}${tag ? `, with the tag ${tag}` : ''}`;
    }),
  };
}

/** A task that was ticked off stays so in a new export, as long as it reads the same. */
export function keepTicks(earlierText: string, text: string): string {
  const task = /^- \[([ xX])\] [\d.]+ (.*?)\r?$/gm;
  const done = new Set(
    [...earlierText.matchAll(task)].flatMap(([, mark, words]) => (mark === ' ' ? [] : words)),
  );
  return text.replace(task, (line, _mark, words: string) =>
    done.has(words) ? line.replace('[ ]', '[x]') : line,
  );
}
