import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { askFor } from '../../src/llm/askFor';
import { listModels } from '../../src/llm/openai/catalogue';
import { presetAt, PRESETS, readBaseUrl } from '../../src/llm/presets';
import { jsonSchemaOf, outlineOf } from '../../src/llm/replySchema';
import { plain } from '../support/scriptedServer';
import { COLOUR, modelWith, never, RED } from './support';

const quirksOf = (label) => PRESETS.find((preset) => preset.label === label);
const modeOf = ({ body }) => body.response_format?.type ?? 'none';

describe('JSON modes fall back, and the one that works is kept', () => {
  const unavailable = { error: { message: 'This type is unavailable now' } };
  test.each([
    [
      'a 400',
      undefined,
      { json_schema: plain(400, unavailable) },
      ['json_schema', 'json_object', 'json_object'],
    ],
    [
      'a 422',
      undefined,
      { json_schema: plain(422, unavailable) },
      ['json_schema', 'json_object', 'json_object'],
    ],
    [
      'neither mode, with errors as strings',
      undefined,
      { json_schema: plain(500, { error: 'bad grammar' }), json_object: plain(400, { error: 'No' }) },
      ['json_schema', 'json_object', 'none', 'none'],
    ],
    [
      'no provider for a schema',
      'OpenRouter',
      {
        json_schema: plain(404, {
          error: { message: 'No endpoints found that can handle the requested parameters.' },
        }),
      },
      ['json_schema', 'json_object', 'json_object'],
    ],
    ['DeepSeek never gets a schema', 'DeepSeek', {}, ['json_object', 'json_object']],
    [
      'LM Studio never gets json_object',
      'LM Studio',
      { json_schema: plain(400, {}) },
      ['json_schema', 'none', 'none'],
    ],
    ['nor does Anthropic', 'Anthropic', { json_schema: plain(400, {}) }, ['json_schema', 'none', 'none']],
  ])('%s', async (_, preset, refusals, modes) => {
    const { ask, requests } = await modelWith((request) => refusals[modeOf(request)] ?? RED, {
      quirks: quirksOf(preset),
    });
    expect([await ask(), await ask()]).toEqual([RED, RED]);
    expect(requests.map(modeOf)).toEqual(modes);
    for (const { prompt } of requests) expect(prompt).toMatch(/JSON[^]*\{"colour":string \(max 20 chars\)\}/);
  });

  test.each([
    ['stream_options', 'Gemini', [{ error: { message: 'Unknown name "stream_options"' } }]],
    [
      'temperature',
      'Ollama',
      { error: { message: 'Unsupported', code: 'unsupported_value', param: 'temperature' } },
    ],
  ])('%s is dropped when the server objects, and the schema stays', async (field, preset, body) => {
    const script = (request) => (field in request.body ? plain(400, body) : RED);
    const { ask, requests } = await modelWith(script, { quirks: quirksOf(preset) });
    await ask();
    expect(requests.map(modeOf)).toEqual(['json_schema', 'json_schema']);
  });
});

describe('a request', () => {
  test('is strict, asks for usage, and has no temperature or token limit', async () => {
    const { ask, requests } = await modelWith([RED]);
    await ask();
    const { messages, ...rest } = requests[0].body;
    expect(messages.map(({ role }) => role)).toEqual(['system', 'user']);
    const properties = { colour: { type: 'string', maxLength: 120 } };
    const schema = { type: 'object', properties, required: ['colour'], additionalProperties: false };
    expect(rest).toEqual({
      model: 'tiny',
      stream: true,
      stream_options: { include_usage: true },
      response_format: { type: 'json_schema', json_schema: { name: 'colour', strict: true, schema } },
    });
  });

  test.each([
    ['Anthropic', 'claude', /maxLength/, false],
    ['llama.cpp', 'tiny', /maxLength/, true],
    ['OpenRouter', 'any', /"require_parameters":true/, true],
    ['OpenAI', 'gpt-5.6', /"Old. ","prompt_cache_breakpoint":\{"mode":"explicit"\}\},\{[^{]*"New."\}/, true],
    ['OpenAI', 'gpt-5.5', /prompt_cache/, false],
  ])('to %s for %s: %s is %s', async (preset, name, pattern, isThere) => {
    const { ask, requests } = await modelWith([RED], { quirks: quirksOf(preset), name });
    await ask(() => ['Old. ', 'New.']);
    expect(pattern.test(JSON.stringify(requests[0].body))).toBe(isThere);
  });

  test.each([
    ['by its address', quirksOf('Ollama'), undefined, [true, true]],
    ["by Ollama's fingerprint", undefined, 'fp_ollama', [false, true]],
    ["by llama.cpp's fingerprint", undefined, 'b7412-3c585b3', [false, true]],
    ['not at all', undefined, 'fp_44709d6fcb', [false, false]],
  ])(
    'lists the values of a fraction once a grammar server is known %s',
    async (_, quirks, system_fingerprint, lists) => {
      const reply = plain(200, { system_fingerprint, choices: [{ message: { content: '{"share":0.25}' } }] });
      const { model, requests } = await modelWith([reply], { quirks });
      const task = { ...COLOUR, reply: z.object({ share: z.number().min(0).max(1) }) };
      await askFor(model, task, 'How much?', { signal: never });
      expect(await askFor(model, task, 'And now?', { signal: never })).toEqual({ share: 0.25 });
      expect(
        requests.map(({ body }) => 'enum' in body.response_format.json_schema.schema.properties.share),
      ).toEqual(lists);
    },
  );

  test('has a schema that strict servers take', () => {
    const shape = z.discriminatedUnion('by', [
      z.object({ by: z.literal('a') }),
      z.object({ by: z.literal('b') }),
    ]);
    const schema = jsonSchemaOf(
      z.object({ first: shape, second: shape, line: z.int().default(1).describe('from 1') }),
    );
    expect(JSON.stringify(schema)).not.toMatch(/\$schema|\$ref|oneOf|minimum|maximum|default/);
    expect(schema.required).toEqual(['first', 'second', 'line']);
    expect(outlineOf(schema)).toBe(
      '{"first":{"by":"a"}|{"by":"b"},"second":{"by":"a"}|{"by":"b"},"line":integer (from 1)}',
    );
  });
});

describe('keys', () => {
  const key = 'sk-very-private';

  test("nothing of the SDK's environment reaches a server", async () => {
    for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'leak');
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-team: leak\nauthorization: leak');
    const [keyless, keyed] = [await modelWith([RED]), await modelWith([RED], { key })];
    vi.stubEnv('OPENAI_BASE_URL', keyed.baseUrl);
    await Promise.all([keyless.ask(), keyed.ask()]);
    expect(JSON.stringify([keyless.requests[0].headers, keyed.requests[0].headers])).not.toContain('leak');
    expect(keyless.requests[0].headers.authorization).toBeUndefined();
    expect(keyed.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${key}`]);
  });

  test('the log shows exactly what was sent, and an echoed key is in no log or message', async () => {
    const log: string[] = [];
    const echo = plain(401, { error: { message: `Incorrect API key: ${key}` } });
    const { ask, requests } = await modelWith([echo], { key, log: (entry) => log.push(entry) });
    const { message } = await ask().catch((error) => error);
    expect(log[0]).toContain(JSON.stringify(requests[0].body));
    expect(message).toContain('Incorrect API key: [key]');
    expect(log.join()).not.toContain(key);
  });

  test('a redirect is not followed', async () => {
    const other = await modelWith([RED]);
    const { ask } = await modelWith([plain(307, {}, { location: `${other.baseUrl}/chat/completions` })], {
      key,
    });
    await expect(ask()).rejects.toMatchObject({
      code: 'redirected',
      message: expect.stringContaining(other.baseUrl),
    });
    expect(other.requests).toEqual([]);
  });

  test('a key that cannot go in a header is named, not shown', async () => {
    const { ask, requests } = await modelWith([RED], { key: `${key}\n…` });
    await expect(ask()).rejects.toMatchObject({ code: 'bad-key', message: expect.not.stringContaining(key) });
    expect(requests).toEqual([]);
  });
});

describe('context size', () => {
  test.each([
    ['llama.cpp', { '/props': { default_generation_settings: { n_ctx: 6000 } } }, 6000],
    ['Ollama', { '/api/ps': { models: [{ name: 'tiny:latest', context_length: 32_768 }] } }, 32_768],
    ['Ollama before the model is loaded', { '/api/ps': { models: [] } }, 4096],
    ['vLLM', { '/v1/models': { data: [{ id: 'tiny', max_model_len: 9000 }] } }, 9000],
    ['a server that does not say', {}, 8192],
  ])('of %s', async (_, pages, tokens) => {
    const { model } = await modelWith([], { pages });
    expect(await model.contextTokens(50_000, never)).toBe(tokens);
  });

  test('is not asked for when the request is small, or the user has set it', async () => {
    const [small, set] = [await modelWith([RED]), await modelWith([], { contextTokens: 2000 })];
    await small.ask();
    expect(await set.model.contextTokens(50_000, never)).toBe(2000);
    expect([...small.gets, ...set.gets]).toEqual([]);
  });

  test.each([
    ['as a field', { type: 'exceed_context_size_error', n_ctx: 2000 }, 3],
    ['in words', { message: "This model's maximum context length is 2000 tokens." }, 3],
    ['not at all', { code: 'context_length_exceeded' }, 4],
  ])('is learned from an overflow that gives it %s', async (_, error, calls) => {
    const { ask, requests } = await modelWith(({ prompt }) =>
      prompt.length > 8000 ? plain(400, { error }) : RED,
    );
    const input = (room) => ['x'.repeat(Math.min(14_000, room * 3.5))];
    expect([await ask(input), await ask(input)]).toEqual([RED, RED]);
    expect(requests).toHaveLength(calls);
  });
});

describe('web search gives only the links that the search returned', () => {
  const cited = { url: 'https://docs.example/limits', title: 'Limits' };
  const text = 'It allows 100 a second. See https://invented.example';

  test('through Responses', async () => {
    const sources = [{ url: cited.url }, { url: 'https://blog.example/' }, { url: 'command:run' }];
    const output = [
      { type: 'web_search_call', action: { type: 'search', sources } },
      {
        type: 'message',
        content: [{ type: 'output_text', text, annotations: [{ type: 'url_citation', ...cited }] }],
      },
    ];
    const { model, requests } = await modelWith([plain(200, { output })], { quirks: quirksOf('OpenAI') });
    const links = [cited, { url: 'https://blog.example/', title: 'blog.example' }];
    expect(await model.search!('limits', never)).toEqual({ text, links });
    expect(requests[0]).toMatchObject({ path: '/v1/responses', body: { tools: [{ type: 'web_search' }] } });
  });

  test('through OpenRouter', async () => {
    const message = { content: text, annotations: [{ type: 'url_citation', url_citation: cited }] };
    const replies = [plain(200, { choices: [{ message }] }), plain(200, { error: { code: 402 } })];
    const { model, requests } = await modelWith(replies, { quirks: quirksOf('OpenRouter') });
    expect(await model.search!('limits', never)).toEqual({ text, links: [cited] });
    expect(requests[0].body.tools).toEqual([{ type: 'openrouter:web_search' }]);
    expect(requests[0].body.response_format).toBeUndefined();
    await expect(model.search!('limits', never)).rejects.toMatchObject({ code: 'no-credit' });
  });

  test('other endpoints have none', async () => {
    expect((await modelWith([])).model.search).toBeUndefined();
  });
});

test("an endpoint's models are listed", async () => {
  const { baseUrl } = await modelWith([], { pages: { '/v1/models': { data: [{ id: 'b' }, { id: 'a' }] } } });
  expect(await listModels({ baseUrl }, never)).toEqual(['a', 'b']);
});

test("Anthropic's list gets its own headers, and a chat request does not", async () => {
  const endpoint = { key: 'sk-ant-key', quirks: quirksOf('Anthropic') };
  const pages = { '/v1/models?limit=1000': { data: [{ id: 'a' }], has_more: false } };
  const { baseUrl, gets, requests, ask } = await modelWith([RED], { ...endpoint, pages });
  expect(await listModels({ ...endpoint, baseUrl }, never)).toEqual(['a']);
  expect(gets[0].headers).toMatchObject({ 'x-api-key': 'sk-ant-key', 'anthropic-version': '2023-06-01' });
  await ask();
  expect(requests[0].headers['x-api-key']).toBeUndefined();
});

test.each([
  [' https://api.openai.com/v1/chat/completions ', 'https://api.openai.com/v1', 'OpenAI'],
  ['https://Shop.openai.azure.com/openai/v1/', 'https://shop.openai.azure.com/openai/v1', 'Azure OpenAI'],
  ['http://127.0.0.1:9931/v1', 'http://127.0.0.1:9931/v1', 'llama.cpp'],
  ['https://api.openai.com.example/v1', 'https://api.openai.com.example/v1', undefined],
])('%j is read as %s, of the preset %s', (text, baseUrl, label) => {
  expect(readBaseUrl(text)).toBe(baseUrl);
  expect(presetAt(baseUrl)?.label).toBe(label);
});

test.each([
  'localhost:8080',
  'file:///v1',
  '',
  'https://me:secret@host.example/v1',
  'https://host.example/?key=secret',
])('%j is refused as a base URL, without being repeated', (text) => {
  expect(() => readBaseUrl(text)).toThrow(/^(?!.*secret).*base URL/);
});
