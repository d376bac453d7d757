import * as vscode from 'vscode';
import type { TrafficLog } from '../../llm/chatModel';
import { isFault } from '../../llm/faults';
import { tryModel } from '../../llm/tryModel';
import { Problem } from '../../text/problem';
import { plainMessage } from '../plainText';
import { withProgress } from './cancellation';
import type { Choices, ModelChoice } from './Choices';
import { askKey } from './endpointInputs';
import { modelFor } from './ModelKeeper';
import { pickEndpoint, type PickedEndpoint } from './pickEndpoint';
import { pickSource } from './pickSource';

const USE_ANYWAY = 'Use It Anyway';
const ANOTHER_KEY = 'Enter Another Key';

/** A choice that passed its trial, or that the user wants anyway. Undefined when they leave things as they were. */
export async function chooseModel(choices: Choices, log: TrafficLog): Promise<ModelChoice | undefined> {
  const source = await pickSource(choices.current);
  switch (source?.kind) {
    case undefined:
    case 'built-in':
      return source;
    case 'forget-key':
      await forgetKey(choices);
      return undefined;
    case 'editor':
    case 'agent': {
      const failure = await trial(source, undefined, log);
      return !failure || (await askAbout(failure, USE_ANYWAY)) ? source : undefined;
    }
    case 'preset': {
      const picked = await pickEndpoint(source.preset, choices, log);
      return picked && connect(picked, choices, log);
    }
  }
}

async function connect(
  picked: PickedEndpoint,
  choices: Choices,
  log: TrafficLog,
): Promise<ModelChoice | undefined> {
  const { baseUrl, key, name } = picked;
  const choice = { kind: 'endpoint', baseUrl, name } as const;
  const withAnotherKey = async (reason: string) => {
    const another = await askKey(`API Key for ${name}`, baseUrl, { reason });
    return another === undefined ? undefined : connect({ ...picked, key: another }, choices, log);
  };

  // Some endpoints list their models to anyone, so only now does a key show itself missing or wrong.
  const failure = await trial(choice, key, log);
  if (key === undefined && isFault(failure, 'bad-key', 'forbidden')) return withAnotherKey('');
  if (isFault(failure, 'bad-key')) return withAnotherKey('That key was not accepted.');
  // A key that got this far is kept, so that trying another model needs no retyping.
  if (key) await choices.setKey(baseUrl, key);
  if (!failure) return choice;
  const mayBeTheKey = isFault(failure, 'forbidden', 'no-credit', 'rate-limited');
  const answer = await askAbout(failure, ...(mayBeTheKey ? [ANOTHER_KEY] : []), USE_ANYWAY);
  if (answer === ANOTHER_KEY) return withAnotherKey('');
  return answer === USE_ANYWAY ? choice : undefined;
}

async function trial(
  choice: Exclude<ModelChoice, { kind: 'built-in' }>,
  key: string | undefined,
  log: TrafficLog,
): Promise<Problem | undefined> {
  const model = await modelFor(choice, key, log);
  try {
    await withProgress(`Trying ${model.name}`, (signal) => tryModel(model, signal));
    return undefined;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  } finally {
    model.dispose?.();
  }
}

function askAbout({ message }: Problem, ...buttons: string[]): Thenable<string | undefined> {
  const options = { modal: true, detail: plainMessage(message) };
  return vscode.window.showWarningMessage('The model did not pass its trial.', options, ...buttons);
}

async function forgetKey(choices: Choices): Promise<void> {
  const origin = await vscode.window.showQuickPick(choices.current.keyedOrigins, {
    title: 'Forget a Saved Key',
    placeHolder: 'Whose key should be forgotten?',
  });
  if (origin === undefined) return;
  await choices.setKey(origin, undefined);
  void vscode.window.showInformationMessage(`The key for ${origin} is forgotten.`);
}
