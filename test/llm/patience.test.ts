import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readReply } from '../../src/llm/openai/readReply';
import { Watchdog } from '../../src/llm/watchdog';
import { delta, finish } from '../support/scriptedServer';
import { modelWith, never, RED, RED_TEXT } from './support';

const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true }));
afterEach(() => vi.useRealTimers());

/** A hosted model's reply, with a silence after its first chunk. */
async function replyAfter(first: object, silenceMs: number) {
  const watchdog = new Watchdog('tiny', never);
  async function* chunks() {
    yield delta(first);
    vi.advanceTimersByTime(silenceMs);
    watchdog.signal.throwIfAborted();
    yield* [delta({ content: RED_TEXT }), finish('stop')];
  }
  const reading = { model: 'tiny', endpoint: { baseUrl: '' }, watchdog, onText: () => {} };
  return readReply(chunks(), reading).then(
    ({ ending }) => ending,
    ({ code }) => code,
  );
}

test.each([
  [{ reasoning_content: 'Hm' }, 4, 'complete'],
  [{ reasoning: 'Hm' }, 4, 'complete'],
  [{ content: '<think>Hm' }, 4, 'complete'],
  [{ content: 'Here:' }, 1.5, 'complete'],
  [{ content: 'Here:' }, 4, 'stalled'],
  [{ reasoning: 'Hm' }, 5, 'stalled'],
])('after %j, %d quiet minutes end as %s', async (first, minutes, ending) => {
  expect(await replyAfter(first, minutes * MINUTE)).toBe(ending);
});

test('a server on this machine may be silent for half an hour before its first byte', async () => {
  const { ask, requests } = await modelWith(async () => {
    await vi.advanceTimersByTimeAsync(30 * MINUTE);
    return RED;
  });
  expect([await ask(), requests.length]).toEqual([RED, 1]);
});
