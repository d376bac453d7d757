import { expect, test } from 'vitest';
import manifest from '../../../package.json';
import { Choices } from '../../../src/vscode/models/Choices';
import { fakeContext } from './fakeEditor';

/** As the first version stored it. */
const VERSION_1 = {
  version: 1,
  model: { kind: 'endpoint', baseUrl: 'https://models.example/v1', name: 'tiny' },
  search: { tool: 'web' },
  dataTools: ['count'],
  keyedOrigins: [],
};

const AS_READ = { ...VERSION_1, version: 2, hasChosen: true, endpoint: VERSION_1.model };

const choicesFrom = (state: unknown) => new Choices(fakeContext(state));

const VERSION_2 = { ...AS_READ, model: { kind: 'agent', id: 'opencode', name: 'opencode' } };

test('a choice that any version stored is read back', () => {
  expect(choicesFrom(VERSION_1).current).toEqual(AS_READ);
  expect(choicesFrom(VERSION_2).current).toEqual(VERSION_2);
});

test('an endpoint stays saved after another choice', async () => {
  const choices = choicesFrom(VERSION_1);
  await choices.choose({ kind: 'agent', id: 'opencode', name: 'opencode' });
  expect(choices.current).toEqual(VERSION_2);
});

test.each([undefined, 'junk', { ...VERSION_1, version: 3 }])('with %j stored, nothing is chosen', (state) => {
  expect(choicesFrom(state).current).toMatchObject({ model: { kind: 'built-in' }, hasChosen: false });
});

test('a key belongs to one origin, and can be forgotten', async () => {
  const choices = choicesFrom(VERSION_1);
  await choices.setKey('https://models.example/v1', 'sk-one');
  const urls = ['https://models.example/v2', 'https://models.example:8443/v1', 'http://models.example/v1'];
  expect(await Promise.all(urls.map((url) => choices.keyFor(url)))).toEqual(['sk-one', undefined, undefined]);
  expect(choices.current).toEqual({ ...AS_READ, keyedOrigins: ['https://models.example'] });
  await choices.setKey('https://models.example', undefined);
  expect([await choices.keyFor(urls[0]), choices.current]).toEqual([undefined, AS_READ]);
});

test('a workspace can set nothing about the model', () => {
  const settings = Object.entries(manifest.contributes.configuration.properties);
  const scopes = settings.filter(([name]) => /model|url|endpoint/i.test(name)).map(([, { scope }]) => scope);
  expect(new Set(scopes)).toEqual(new Set(['application']));
});
