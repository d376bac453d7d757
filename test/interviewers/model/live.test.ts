import { expect, test } from 'vitest';
import { answerFor, questionFor } from '../../support/scriptedInterview';
import { interviewWith } from './support';

async function atRefine() {
  const interview = await interviewWith({}, { live: true });
  await interview.talk.reply({ text: answerFor(1) });
  await expect.poll(() => interview.sent('next_question').length, { timeout: 30_000 }).toBe(2);
  return interview;
}

test('the next turn is planned during Refine, and Send as-is needs no further call', async () => {
  const { talk, sent } = await atRefine();
  await talk.pick('accept');
  expect(talk.prompt.text).toBe(questionFor(2));
  expect(sent('next_question')).toHaveLength(2);
});

test('an edit discards that plan', async () => {
  const { talk, sent } = await atRefine();
  await talk.pick('add-non-goal', 'Gift cards');
  await talk.pick('accept');
  expect(talk.prompt.text).not.toBe(questionFor(2));
  expect(sent('next_question').at(-1)!.prompt).toContain('Gift cards');
});
