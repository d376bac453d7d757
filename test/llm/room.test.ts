import { expect, test } from 'vitest';
import * as z from 'zod';
import { askFor } from '../../src/llm/askFor';
import { estimateTokens } from '../../src/llm/tokens';
import { COLOUR, modelWith, never, RED } from './support';

const limited = (maxLength: number) => z.string().meta({ maxLength });
const filling = (room: number) => ['x'.repeat(Math.floor(Math.min(room, 200_000) * 3.5))];

test('the model is told each limit, and the server enforces a looser one, never of 2,000 or more', async () => {
  const reply = z.object({ title: limited(60), lines: z.array(limited(300)).max(4), body: limited(1500) });
  const over = { title: 'word '.repeat(14), lines: [], body: '' };
  const { model, requests } = await modelWith([over]);
  expect(await askFor(model, { ...COLOUR, reply }, 'Any', { signal: never })).toEqual(over);
  expect(requests[0].prompt).toContain(
    '{"title":string (max 60 chars),"lines":[string (max 300 chars)] (max 4),"body":string (max 1500 chars)}',
  );
  const { title, lines, body } = requests[0].body.response_format.json_schema.schema.properties;
  expect([title.maxLength, lines.items.maxLength, body.maxLength]).toEqual([160, 600, undefined]);
});

test.each([
  { contextTokens: 4000, free: 800 },
  { contextTokens: 32_000, free: 5000 },
  { contextTokens: 128_000, free: 5000 },
])('a context of $contextTokens keeps $free tokens for the reply', async ({ contextTokens, free }) => {
  const { ask, requests } = await modelWith([RED], { contextTokens });
  await ask(filling);
  expect(contextTokens - estimateTokens(requests[0].prompt)).toBeCloseTo(free, -1);
});

test('a reply of 4,000 tokens arrives whole, and a repair quotes it whole', async () => {
  const long = { colour: `${'deep '.repeat(3200)}red` };
  const { ask, requests } = await modelWith([long], { contextTokens: 64_000 });
  expect(await ask('Any', { check: () => (requests.length === 1 ? 'look again' : undefined) })).toEqual(long);
  expect(requests[1].prompt.includes(JSON.stringify(long))).toBe(true);
});

test('in a small context, the repair of a long reply still fits', async () => {
  const { ask, requests } = await modelWith(['prose '.repeat(600), RED], { contextTokens: 4000 });
  await ask(filling);
  expect(estimateTokens(requests[1].prompt)).toBeLessThan(3500);
});

test('tasks with shared instructions begin alike, and each has its own after the input, within the context', async () => {
  const { model, requests } = await modelWith([RED], { contextTokens: 4000 });
  const tasks = ['Name a warm colour.', 'Name a cold colour.'].map((instructions) => ({
    ...COLOUR,
    instructions: instructions + ' Think it over.'.repeat(100),
    shared: 'You know colours.',
  }));
  for (const task of tasks)
    await askFor(model, task, (room) => ['The map. ', ...filling(room - 3)], { signal: never });

  const [warm, cold] = requests.map(({ body }) => body.messages.map(({ content }) => content));
  expect([warm[0], cold[0]]).toEqual(['You know colours.', 'You know colours.']);
  expect(warm[1]).toMatch(/^The map\. x+\n\nName a warm colour\.[^]*"colour":string.*\}$/);
  expect(cold[1]).toBe(warm[1].replace('warm', 'cold'));
  expect(estimateTokens(requests[0].prompt)).toBeLessThanOrEqual(3201);
});
