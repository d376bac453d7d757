import { describe, expect, test } from 'vitest';
import { delta, DONE, events, finish, plain } from '../support/scriptedServer';
import { modelWith, RED } from './support';

const error = (status, fields, headers = {}) =>
  plain(status, { error: fields }, { 'retry-after-ms': '0', ...headers });
const half = delta({ content: '{"colour":"r' });
const QUOTA_CODES = [
  'credit_balance_exhausted',
  'organization_spend_limit_exceeded',
  'project_spend_limit_exceeded',
  'organization_usage_limit_exceeded',
];

describe('each fault has its own message, and only a passing one is retried', () => {
  test.for<any>([
    ['a bad key', error(401, { message: 'Incorrect key' }), 'bad-key', 1, /API key.*Choose Model/],
    [
      "Gemini's array body",
      plain(400, [{ error: { code: 400, message: 'API key not valid.' } }]),
      'bad-key',
      1,
      /not valid/,
    ],
    ['no permission', error(403, { message: 'Region' }), 'forbidden', 1, /permissions/],
    ['a rate limit', error(429, { code: 'rate_limit_exceeded' }), 'rate-limited', 3, /rate limit.*Wait/],
    ['slow_down', error(429, { code: 'slow_down' }), 'rate-limited', 3, /rate limit/],
    ['a pause of an hour', plain(429, {}, { 'retry-after': '3600' }), 'rate-limited', 1, /3600 s/],
    [
      'a pause until a date',
      plain(429, {}, { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' }),
      'rate-limited',
      1,
      /pause/,
    ],
    ['no quota, by type', error(429, { type: 'insufficient_quota' }), 'no-credit', 1, /Add credit/],
    ...QUOTA_CODES.map((code) => [code, error(429, { code }), 'no-credit', 1, /Add credit/]),
    ['402', error(402, { message: 'Pay' }), 'no-credit', 1, /Add credit/],
    ['an unknown model', error(404, { code: 'model_not_found' }), 'unknown-model', 1, /model's name/],
    ['an unknown model in a 400', error(400, 'Model Not Exist'), 'unknown-model', 1, /Model Not Exist/],
    [
      "OpenAI's overflow",
      error(400, { code: 'context_length_exceeded' }),
      'context-overflow',
      1,
      /context size/,
    ],
    [
      "llama.cpp's overflow in a 500",
      error(500, { type: 'exceed_context_size_error' }),
      'context-overflow',
      1,
      /context/,
    ],
    [
      'overflow in a stream',
      events([{ error: { type: 'exceed_context_size_error' } }]),
      'context-overflow',
      1,
      /context/,
    ],
    ['a server error', error(503, { message: 'Overloaded' }), 'server-error', 3, /Overloaded.*Retry/],
    [
      "a proxy's page",
      plain(502, '<html>Bad</html>', { 'retry-after': '0' }),
      'server-error',
      3,
      /status 502/,
    ],
    [
      'an error in mid-stream',
      events([half, { error: { message: 'Upstream died' } }]),
      'server-error',
      3,
      /Upstream died/,
    ],
    [
      'no credit in mid-stream',
      events([half, { error: { code: 402, message: 'Pay' } }]),
      'no-credit',
      1,
      /credit/,
    ],
    ['an error as the body of a 200', error(200, { type: 'insufficient_quota' }), 'no-credit', 1, /credit/],
    [
      'a web page',
      plain(200, '<html></html>', { 'content-type': 'text/html' }),
      'not-an-endpoint',
      1,
      /\/v1/,
    ],
    ['a request rejected in every mode', error(400, 'No thanks'), 'rejected', 3, /No thanks/],
    [
      'a refusal',
      events([delta({ refusal: 'I cannot help' }), finish('stop'), DONE]),
      'refused',
      1,
      /I cannot help/,
    ],
    ['a content filter', events([half, finish('content_filter'), DONE]), 'filtered', 1, /content filter/],
    ['the length limit', events([half, finish('length'), DONE]), 'reply-too-long', 2, /length limit/],
    ['a close with no finish reason', events([half]), 'broken-stream', 3, /cut off/],
    ['a cut socket', events([half], 'cut'), 'broken-stream', 3, /cut off/],
    ['a chunk that is not JSON', events([half, 'data: {"cho']), 'broken-stream', 3, /not JSON/],
    ['a stall', events([half], 'stall'), 'stalled', 3, /stalled/, { firstMs: 60_000, betweenMs: 50 }],
    [
      'silence',
      events([delta({ role: 'assistant' })], 'stall'),
      'timed-out',
      1,
      /timed out/,
      { firstMs: 2000, betweenMs: 1 },
    ],
    ['prose, twice', 'Red.', 'bad-reply', 2, /stronger model/],
  ])('%s', async ([, reply, code, calls, message, patience]) => {
    const { ask, requests } = await modelWith([reply], { patience });
    await expect(ask()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
    expect(requests).toHaveLength(calls);
  });

  test('a server that has stopped', async () => {
    const { ask, close, baseUrl, usage } = await modelWith([RED]);
    await close();
    await expect(ask()).rejects.toThrow(`ECONNREFUSED at ${new URL(baseUrl).origin}`);
    expect(usage).toHaveLength(3);
  });
});

test('a passing fault that passes is not seen', async () => {
  const { ask } = await modelWith([error(429, {}), events([half], 'cut'), RED]);
  expect(await ask()).toEqual(RED);
});

describe('cancelling ends the call and frees the server', () => {
  test.each([
    ['before the headers', () => {}],
    ['in mid-stream', events([half], 'stall')],
    ['in the pause that Retry-After asks for', plain(429, {}, { 'retry-after': '19' })],
  ])(
    '%s',
    async (_, reply) => {
      const { ask, requests } = await modelWith([reply]);
      const controller = new AbortController();
      const asked = ask('Any', { signal: controller.signal });
      await expect.poll(() => requests.length, { timeout: 10_000 }).toBe(1);
      controller.abort();
      await expect(asked).rejects.toMatchObject({ name: 'AbortError' });
      await requests[0].closed;
      expect(requests).toHaveLength(1);
    },
    15_000,
  );
});
