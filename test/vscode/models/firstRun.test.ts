import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { registerModels } from '../../../src/vscode/models/registerModels';
import { isRunning, relayAgent } from '../../agents/support';
import { folderWith } from '../../support/folders';
import { fakeContext, fakeEditor, user } from './fakeEditor';

vi.mock('vscode', async () => (await import('./fakeEditor')).fakeEditor);

const WITH_ENDPOINT = {
  version: 1,
  model: { kind: 'endpoint', baseUrl: 'https://models.example/v1', name: 'tiny' },
  search: 'none',
  dataTools: [],
  keyedOrigins: [],
};

function install(...programs: string[]) {
  const folder = folderWith(
    Object.fromEntries(programs.flatMap((name) => [name, `${name}.cmd`].map((file) => [file, '']))),
  );
  for (const name of programs) chmodSync(join(folder, name), 0o755);
  vi.stubEnv('PATH', folder);
}

function windowWith(context = fakeContext()) {
  onTestFinished(() => context.subscriptions.forEach((each) => each.dispose()));
  return registerModels(context, {} as any);
}

beforeEach(() => {
  install();
  user.settings = {};
  fakeEditor.workspace.isTrusted = true;
  fakeEditor.lm.selectChatModels = async () => [];
});

test("the editor's models come first, then the agents on the PATH, the saved endpoint and the checklist", async () => {
  install('claude', 'agent', 'opencode');
  fakeEditor.lm.selectChatModels = async () => [...'ABCDE'].map((id) => ({ vendor: 'test', id, name: id }));
  const models = windowWith(fakeContext(WITH_ENDPOINT));
  const changed = new Promise((resolve) => models.onDidChange(resolve));
  models.interviewers('');
  await changed;
  expect(models.interviewers('').offers).toMatchObject([
    ...[...'ABC'].map((name) => ({ name, sends: expect.stringContaining('the files') })),
    { name: 'Cursor', untested: true },
    { name: 'opencode' },
    { name: 'Claude', obstacle: expect.stringContaining('Install its adapter') },
    { name: 'tiny', sends: expect.stringContaining('go to models.example') },
    { name: 'Built-in checklist', sends: 'Nothing is sent anywhere.' },
  ]);
  await expect(models.chooseOffer('agent claude')).rejects.toThrow('Install its adapter');
  expect(models.name()).toBe('tiny');
});

test('an agent starts with the click and not before, is remembered, and ends with the next choice', async () => {
  const { command, methods, pids } = await relayAgent({});
  user.settings = { 'evolution.agentCommand': command };
  const context = fakeContext();
  const models = windowWith(context);
  const told = vi.fn();
  models.onDidChoose(told);
  const { offers, chosen } = models.interviewers('');
  expect([chosen, await models.chatModel(), methods()]).toEqual([null, undefined, []]);

  await models.chooseOffer(offers[0].id);
  expect([methods(), told.mock.calls.length]).toEqual([['initialize', 'new'], 1]);
  expect(windowWith(context).interviewers('').chosen).toBe(offers[0].id);

  await models.chooseOffer('built-in');
  await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([false]), 20_000);
});

test('in Restricted Mode no agent can be chosen, and one chosen elsewhere does not start', async () => {
  install('opencode');
  fakeEditor.workspace.isTrusted = false;
  const model = { kind: 'agent', id: 'opencode', name: 'opencode' };
  const models = windowWith(fakeContext({ ...WITH_ENDPOINT, version: 2, hasChosen: true, model }));
  expect(models.interviewers('').offers[0].obstacle).toContain('trusted workspace');
  await expect(models.chooseOffer('agent opencode')).rejects.toThrow('trusted workspace');
  await expect(models.interviewer()).rejects.toMatchObject({ code: 'untrusted' });
});

test('an idea that is not in English asks for a model, unless there is one', () => {
  const needs = (idea: string, stored?: object) =>
    windowWith(fakeContext(stored)).interviewers(idea).ideaNeedsModel;
  const german = 'Kunden sollen ihre Bestellung selbst stornieren können';
  expect([needs(''), needs('Add payments'), needs(german), needs(german, WITH_ENDPOINT)]).toEqual([
    false,
    false,
    true,
    false,
  ]);
});
