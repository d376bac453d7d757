import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectHonestSeed, IDEA, interviewPatiently } from '../../support/patientUser';
import { interviewWith } from './support';

/** Written by `npm run test:model`. */
const { model, replies } = JSON.parse(readFileSync('test/fixtures/model-run.json', 'utf8'));

test(`the recorded replies of ${model} lead to a seed of the user's own words`, async () => {
  const given: Record<string, number> = {};
  // A task's last reply is repeated, so that a change in the catalogue needs no new recording.
  const replay = ({ task }) => {
    const recorded = replies.filter((reply) => reply.task === task);
    given[task] = (given[task] ?? 0) + 1;
    return (recorded[given[task] - 1] ?? recorded.at(-1)).text;
  };
  const { talk } = await interviewWith(replay, { idea: IDEA });
  const notices = (await interviewPatiently(talk)).map(({ notice }) => notice).join('\n');

  expectHonestSeed(talk, 'tiny');
  expect(talk.seedText()).toContain('never overwrite a file');
  expect(notices).toContain('these are your own words');
  expect(notices).toContain('gave no usable question');
});
