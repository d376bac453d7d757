import { expect, test } from 'vitest';
import { converse } from '../../src/cli/converse';
import type { Prompt } from '../../src/session/prompt';
import { Problem } from '../../src/text/problem';

const choices = [...'abcdefghijk'].map((id) => ({ id, label: `Option ${id}` }));

/** Types the lines at one prompt that never closes, and gives what was sent and said. */
async function typing(lines: string[], more: Partial<Prompt> = {}) {
  const prompt: Prompt = {
    id: 'p',
    kind: 'question',
    text: 'Which?',
    choices,
    acceptsText: true,
    evidence: [],
    ...more,
  };
  const [sent, said] = [[] as unknown[], [] as string[]];
  await converse(
    {
      run: async () => ({ prompt }),
      news: () => [],
      async reply({ choice, text }) {
        if (text === 'refuse me') throw new Problem('bad', 'That was refused.');
        sent.push({ choice, text });
      },
      commands: { 'take-back': { help: 'Undoes it', run: (argument) => sent.push(`took back ${argument}`) } },
    },
    { say: (text) => void said.push(text), ask: async () => lines.shift(), close() {} },
  );
  return { sent, said: said.join('\n') };
}

test.each([
  ['2', {}, { choice: 'b' }],
  ['11: a note', {}, { choice: 'k', text: 'a note' }],
  ['1, 3', { multiple: true }, { choice: 'a,c' }],
  ['1,3', {}, { text: '1,3' }],
  ['25', {}, { text: '25' }],
  ['2 MB', {}, { text: '2 MB' }],
  ['/orders', {}, { text: '/orders' }],
  ['/take-back D1', {}, 'took back D1'],
] as const)('"%s" is sent as it was meant', async (line, prompt, reply) => {
  expect((await typing([line], prompt)).sent).toEqual([reply]);
});

test('help and a refusal are said, and the same prompt waits', async () => {
  const { sent, said } = await typing(['/help', 'refuse me']);
  expect(sent).toEqual([]);
  expect(said).toMatch(/\/take-back {2}Undoes it\nThat was refused\.$/);
});
