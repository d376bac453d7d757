import { expect, test } from 'vitest';
import { checkSeed } from '../../src/seed/checkSeed';
import { PAYMENTS_PROJECT } from '../seed/samples';
import { engineFor, Talk } from '../support/interviews';
import { interviewPatiently } from '../support/patientUser';
import { loadWithReference } from './tools';

const SHOP = {
  'package.json': JSON.stringify({ dependencies: { express: '^4.19.0' }, scripts: { test: 'node --test' } }),
  'src/orders.js': PAYMENTS_PROJECT['src/orders.js'],
};
const AWKWARD_ANSWER = 'It must print "no: 1.10 | #3" and \'on\' for 도서 📚,\nand never write to C:\\data.';

async function seed(idea: string, files = {}) {
  const talk = await Talk.start(engineFor(files), idea);
  await talk.goOnUntil('question');
  await talk.say(AWKWARD_ANSWER);
  await interviewPatiently(talk);
  return talk;
}

async function draft(idea: string) {
  const talk = await Talk.start(engineFor(), idea);
  await talk.say(AWKWARD_ANSWER);
  await talk.pick('finish');
  await talk.pick('finish');
  return talk;
}

test.each([
  ['a seed for a new project', () => seed('A command-line tool that renames photos by date'), false],
  ['a seed for existing code', () => seed('Add card payments to orders', SHOP), false],
  ['a seed from an idea in Korean', () => seed('도서 대출 관리 앱'), false],
  ['a draft', () => draft('no: a "todo" app # 1.10'), true],
])(
  'the reference loads %s from a real interview, with every field intact',
  async (_, interview, degraded) => {
    const text = (await interview()).seedText();
    const { seed: ours, diagnostics } = checkSeed(text);
    expect(ours?.metadata.degraded).toBe(degraded);
    expect(JSON.stringify(ours)).toContain(JSON.stringify(AWKWARD_ANSWER));
    // These are about what the user said, who names no way to check a new project.
    expect(
      diagnostics.filter(({ code }) => !['vague', 'no-criteria', 'unverifiable'].includes(code)),
    ).toEqual([]);

    const [{ seed: theirs, error }] = loadWithReference([text]);
    expect(error).toBeUndefined();
    // The reference spells the same moment with six decimals, and leaves out its newer lists when they are empty.
    const atMoment = (each) => ({
      assumptions: [],
      open_questions: [],
      repo_facts: [],
      ...each,
      metadata: { ...each.metadata, created_at: Date.parse(each.metadata.created_at) },
    });
    expect(atMoment(theirs)).toEqual(atMoment(ours));
  },
);
