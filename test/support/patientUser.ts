import { expect } from 'vitest';
import { restsOn } from '../../src/language/grounding';
import type { Talk } from './interviews';

export const IDEA = 'A command-line tool that renames photos by date';

const ANSWERS = [
  'It is for amateur photographers who copy pictures from several cameras. It renames each JPEG in a folder to the time it was taken.',
  'It must run on Linux and macOS with Node 20. It must never overwrite a file.',
  'When two photos share a timestamp, the second gets the suffix -2. When a photo has no EXIF date, it is skipped and listed on stderr.',
  'A photo has a path, a capture time and a camera name. Videos are out of scope.',
  'When it is run with --dry-run, it prints the planned names and the folder stays unchanged.',
  'A folder of 5000 photos must finish within 60 seconds. A graphical interface is out of scope.',
  'The new name has the form 2024-05-31_14-02-59.jpg, in the local time of the camera.',
  'When the folder does not exist, it exits with code 2 and names the path.',
  'It writes an undo log beside the photos, so that the last run can be reversed.',
  'Subfolders are visited only with the flag --recursive.',
];
const MOST_REPLIES = 80;

/**
 * Knows what they want and says it, whatever is asked. They retry after a failure, accept the audit's risks,
 * and never turn to the built-in interviewer. With nothing left to say they save a draft, since a model
 * whose ratings are random may never open the gate. Gives the prompts that they saw.
 */
export async function interviewPatiently(talk: Talk, onPrompt?: (prompt: any) => void) {
  const answers = [...ANSWERS];
  const seen: any[] = [];
  while (talk.view.prompt && !talk.view.seed && seen.length < MOST_REPLIES) {
    const { prompt } = talk;
    seen.push(prompt);
    onPrompt?.(prompt);
    const wayOn = prompt.choices.find(({ id }) => ['dismiss', 'both', 'retry', 'accept'].includes(id));
    const text = wayOn ? undefined : answers.shift();
    await (text ? talk.reply({ text }) : talk.pick(wayOn?.id ?? 'finish'));
  }
  return seen;
}

/** A seed or a draft that the model led to, which holds every answer and nothing that the user did not say. */
export function expectHonestSeed(talk: Talk, model: string) {
  const seed = talk.seed();
  expect(talk.view).toMatchObject({ interviewer: model, score: { author: model } });
  expect(seed.metadata.degraded).toBe(!talk.view.score?.ready);
  expect(seed.acceptance_criteria.length).toBeGreaterThan(0);
  const exchanged = talk.view.rounds.flatMap(({ question, answer }) => [question, answer]).join('\n');
  const requirements = [
    ...seed.constraints,
    ...seed.acceptance_criteria.map(({ description }) => description),
  ];
  const answered = talk.view.rounds.slice(1).filter(({ answer }) => ANSWERS.includes(answer));
  expect(answered.length).toBeGreaterThan(3);
  expect(answered.filter(({ answer }) => !restsOn(answer, requirements.join('\n'), 0.6))).toEqual([]);
  expect(requirements.filter((text) => !restsOn(text.replace('Out of scope: ', ''), exchanged, 0.6))).toEqual(
    [],
  );
}
