import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { entries } from '../../src/cli/terminal';

test.each([
  ['typed lines', ['one\r', '\r', 'two\r'], ['one', '', 'two']],
  ['a paste', ['one\r\rtwo\r', '1\r'], ['one\n\ntwo', '1']],
  ['a paste that Enter ends', ['one\rtw', 'o\r'], ['one\ntwo']],
])('at a terminal, %s', async (_name, bursts, expected) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const keys = new PassThrough();
  const input = createInterface({ input: keys, output: new PassThrough(), terminal: true });
  const entered = entries(input);
  for (const burst of bursts) {
    keys.write(burst);
    await vi.advanceTimersByTimeAsync(1000);
  }
  input.close();
  const got: string[] = [];
  for await (const text of { [Symbol.asyncIterator]: () => entered }) got.push(text);
  expect(got).toEqual(expected);
});
