import { describe, expect, test } from 'vitest';
import { textSoFar } from '../../src/llm/replyText';
import { delta, DONE, events, finish, plain } from '../support/scriptedServer';
import { modelWith, RED, RED_TEXT } from './support';

const content = delta({ content: RED_TEXT });
const stop = finish('stop');

describe('a reply is read in one call', () => {
  test.each([
    ['a plain stream', RED],
    ['a fence', `\`\`\`json\n${RED_TEXT}\n\`\`\``],
    ['prose around it', `Here is {what} you want: ${RED_TEXT} I hope it helps }`],
    ['thinking in the content', `<think>Perhaps {"colour":"blue"}</think>${RED_TEXT}`],
    ['thinking that the template opened', `Perhaps {"colour": "bl</think>\n${RED_TEXT}`],
    ['a model that corrects itself', `{"colour":"blue"} I mean ${RED_TEXT}`],
    ['keys that nobody asked for', { ...RED, mood: 'fine' }],
    ['reasoning_content', events([delta({ reasoning_content: '{"colour":"blue"}' }), content, stop, DONE])],
    ['reasoning', events([delta({ reasoning: '{"colour":"blue"}', content: null }), content, stop, DONE])],
    [
      'JSON among the thoughts, as LM Studio sends it',
      events([delta({ reasoning_content: RED_TEXT }), stop, DONE]),
    ],
    [
      "Azure's chunks without choices or delta",
      events([{ choices: [] }, content, { choices: [{ index: 0 }] }, stop, DONE]),
    ],
    ["OpenRouter's keep-alive comments", events([': PROCESSING', content, ': PROCESSING', stop, DONE])],
    ['a whole object with no finish reason', events([content])],
    ['a socket lost before the usage', events([content, stop], 'cut')],
    ['a stream left open after the finish', events([content, stop, DONE], 'stall')],
    [
      'a body that is not a stream',
      plain(200, { choices: [{ message: { content: RED_TEXT }, finish_reason: 'stop' }] }),
    ],
  ])('%s', async (_, reply) => {
    const { ask, requests } = await modelWith([reply]);
    expect(await ask()).toEqual(RED);
    expect(requests).toHaveLength(1);
  });

  test('a thinking tag or a brace inside a string is only text', async () => {
    const reply = { colour: 'a "</think>" } tag' };
    expect(await (await modelWith([reply])).ask()).toEqual(reply);
  });
});

describe('a bad reply is repaired once', () => {
  test.each([
    ['prose', 'Red, I think.', 'no valid JSON'],
    ['nothing, as DeepSeek sometimes sends', '', 'no valid JSON'],
    ['the wrong shape', { colour: 7 }, 'colour: '],
    ['thinking that never ends', `<think>${RED_TEXT}`, 'no valid JSON'],
    [
      'a cut object with a whole one inside',
      events([delta({ content: `{"a":${RED_TEXT}` }), finish('length')]),
      'cut off',
    ],
    [
      'a body that is not a stream, with no finish reason',
      plain(200, { choices: [{ message: { content: 'Red' } }] }),
      'no valid JSON',
    ],
    [
      'a model that thinks in circles',
      events([delta({ reasoning: 'Hm. '.repeat(101_000) })], 'stall'),
      'cut off',
    ],
    [
      'a model that runs on',
      events([delta({ content: `{"colour":"${'red '.repeat(20_000)}` })], 'stall'),
      'cut off',
    ],
  ])('%s', async (_, reply, complaint) => {
    const { ask, requests } = await modelWith([reply, RED]);
    expect(await ask()).toEqual(RED);
    expect(requests.map((request) => request.isRepair)).toEqual([false, true]);
    expect(requests[1].body.messages.at(-1).content).toContain(complaint);
    expect(requests[1].prompt.startsWith(requests[0].prompt)).toBe(true);
  });

  test("a value that fails the caller's own check", async () => {
    const { ask, requests } = await modelWith([{ colour: 'blue' }, RED]);
    const check = ({ colour }) => (colour === 'blue' ? 'blue is taken' : undefined);
    expect(await ask('Any', { check })).toEqual(RED);
    expect(requests[1].prompt).toContain('blue is taken');
  });
});

test.each([
  ['{"question":"Who pa', 'Who pa'],
  ['```json\n{"options":[{"question":"no"}],"question":"Who\\n', 'Who\n'],
  ['{"options":["a"', ''],
  ['<think>{"question":"Not this', ''],
  ['<think>Hm</think> {"question":"누가', '누가'],
  ['{"question":7', ''],
  ['Sure', ''],
  [`{"question":"Who","why":${'['.repeat(30)}`, ''],
])('the text so far of %j is %j', (reply, text) => {
  expect(textSoFar(reply, 'question')).toBe(text);
});

test("usage is the server's count, else an estimate, and failed calls count too", async () => {
  const counted = { choices: [], usage: { prompt_tokens: 321, completion_tokens: 12 } };
  const { ask, usage } = await modelWith([
    plain(500, {}),
    events([content, stop, counted, DONE]),
    events([content, stop]),
  ]);
  await ask();
  await ask();
  expect(usage).toEqual([
    { calls: 1, inputTokens: 0, outputTokens: 0 },
    { calls: 1, inputTokens: 321, outputTokens: 12 },
    { calls: 1, inputTokens: expect.toSatisfy((tokens) => tokens > 20), outputTokens: 5 },
  ]);
});

test('a key that comes back in a reply or a refusal is blanked, but a placeholder word is not', async () => {
  const key = 'sk-0123456789abcdef';
  const { ask } = await modelWith([{ colour: key }, events([delta({ refusal: `Not ${key}` }), stop])], {
    key,
  });
  const shown: string[] = [];
  expect(await ask('Any', { onText: (text) => shown.push(text) })).toEqual({ colour: '[key]' });
  expect(shown.at(-1)).toBe('{"colour":"[key]"}');
  await expect(ask()).rejects.toThrow('(Not [key])');
  expect(await (await modelWith([{ colour: 'ollama' }], { key: 'ollama' })).ask()).toEqual({
    colour: 'ollama',
  });
});
