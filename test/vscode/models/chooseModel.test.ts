import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Choices } from '../../../src/vscode/models/Choices';
import { chooseModel } from '../../../src/vscode/models/chooseModel';
import { plain } from '../../support/scriptedServer';
import { fakeContext, user } from './fakeEditor';

vi.mock('vscode', async () => (await import('./fakeEditor')).fakeEditor);

const LISTED = plain(200, { data: [{ id: 'tiny' }, { id: 'huge' }] });
const PASSES = plain(200, { choices: [{ message: { content: '{"ok":true}' } }] });

/** A server that answers by the key that it is given, and a user who sets it up as another endpoint. */
async function endpoint({ list = () => LISTED, chat = () => PASSES }: any) {
  const server = createServer((request, response) => {
    const key = request.headers.authorization?.replace('Bearer ', '');
    const route = { '/v1/models': list, '/v1/chat/completions': chat }[request.url!];
    (route?.(key) ?? plain(404, '<html>Not here</html>'))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as any).port}`;
  const baseUrl = `${origin}/v1`;
  const choices = new Choices(fakeContext());
  async function choose(answers: (string | undefined)[], address = baseUrl) {
    Object.assign(user, { seen: [], answers: ['Another endpoint', address, ...answers] });
    const choice = await chooseModel(choices, () => {});
    expect(user.answers).toEqual([]);
    return choice;
  }
  const tiny = { kind: 'endpoint', baseUrl, name: 'tiny' };
  return { origin, baseUrl, choices, choose, tiny, savedKey: () => choices.keyFor(baseUrl) };
}

test.each([
  [plain(404, {}), 'could not be listed: status 404'],
  [plain(500, { error: { message: 'Out of order' } }), 'could not be listed: Out of order'],
  [plain(200, { hello: true }), 'could not be listed: the reply is not a list'],
  [(response) => response.destroy(), 'could not be listed'],
  [plain(200, { data: [] }), 'The endpoint lists no models'],
  [plain(200, { data: null }), 'The endpoint lists no models'],
])('whatever becomes of the listing, it is told truly and a name can be typed: %#', async (reply, says) => {
  const { choose, tiny } = await endpoint({ list: () => reply });
  expect(await choose(['Type a name', 'tiny'])).toEqual(tiny);
  expect(user.seen[2]).toContain(says);
});

test('a key that only the listing refuses still leads to the model', async () => {
  const { choose, tiny, savedKey } = await endpoint({ list: () => plain(401, {}) });
  expect([await choose(['sk-good', 'Type a name', 'tiny']), await savedKey()]).toEqual([tiny, 'sk-good']);
});

test('a listing that wants a key can be passed by without one', async () => {
  const { choose, tiny, savedKey } = await endpoint({ list: () => plain(403, {}) });
  expect([await choose(['', 'Type a name', 'tiny']), await savedKey()]).toEqual([tiny, undefined]);
});

test('an address that lacks /v1 is offered with it', async () => {
  const { choose, tiny, origin, baseUrl } = await endpoint({});
  expect(await choose([`Try ${baseUrl}`, 'tiny'], origin)).toEqual(tiny);
});

test.each([401, 403])('a server that answers %d without a key gets to ask for one', async (status) => {
  const guarded = (reply) => (key) => (key === 'sk-good' ? reply : plain(key ? 401 : status, {}));
  const atChat = await endpoint({ chat: guarded(PASSES) });
  expect(await atChat.choose(['tiny', 'sk-mistyped', 'sk-good'])).toEqual(atChat.tiny);
  expect(user.seen.at(-1)).toContain('That key was not accepted');
  expect(await atChat.savedKey()).toBe('sk-good');

  const atList = await endpoint({ list: guarded(LISTED), chat: guarded(PASSES) });
  expect(await atList.choose(['sk-mistyped', 'Enter another key', 'sk-good', 'tiny'])).toEqual(atList.tiny);
});

test.each([[['tiny', 'Enter Another Key', 'sk-fresh']], [['Enter another key', 'sk-fresh', 'tiny']]])(
  'a saved key that is out of quota is replaced: %j',
  async (answers) => {
    const spent = plain(429, { error: { type: 'insufficient_quota', message: 'Nothing left on sk-spent' } });
    const { choose, choices, baseUrl, tiny, savedKey } = await endpoint({
      chat: (key) => (key === 'sk-fresh' ? PASSES : spent),
    });
    await choices.setKey(baseUrl, 'sk-spent');
    expect([await choose(answers), await savedKey()]).toEqual([tiny, 'sk-fresh']);
    expect(user.seen.join()).not.toContain('sk-spent');
  },
);

test('a model that fails its trial is used only if the user insists', async () => {
  const { choose, tiny } = await endpoint({ chat: () => plain(404, {}) });
  expect([await choose(['tiny', undefined]), await choose(['tiny', 'Use It Anyway'])]).toEqual([
    undefined,
    tiny,
  ]);
});

test('a saved key goes to no other server, and can be forgotten', async () => {
  const heard: unknown[] = [];
  const noting = (reply) => (key) => (heard.push(key), reply);
  const { choose, choices } = await endpoint({ list: noting(LISTED), chat: noting(PASSES) });
  const other = await endpoint({});
  await choices.setKey(other.baseUrl, 'sk-other');
  await choose(['tiny']);
  expect(heard).toEqual([undefined, undefined]);

  user.answers = ['Forget a saved key', other.origin];
  await chooseModel(choices, () => {});
  expect(await choices.keyFor(other.baseUrl)).toBeUndefined();
});
