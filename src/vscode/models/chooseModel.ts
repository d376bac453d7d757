import * as vscode from 'vscode';
import type { ChatModel, TrafficLog } from '../../llm/chatModel';
import { Fault } from '../../llm/faults';
import { endpointModel } from '../../llm/openai/endpointModel';
import { tryModel } from '../../llm/tryModel';
import { confirm } from '../confirm';
import { plainMessage } from '../plainText';
import { withProgress } from './cancellation';
import type { Choices, ModelChoice } from './Choices';
import { editorModel } from './editorModel';
import { askKey, pickEndpoint, type PickedEndpoint } from './pickEndpoint';
import { pickSource } from './pickSource';

/** False when the user leaves the choice as it was. */
export async function chooseModel(choices: Choices, log: TrafficLog): Promise<boolean> {
  const source = await pickSource(choices.current);
  let model: ModelChoice | undefined;
  if (source?.kind === 'forget-key') await forgetKey(choices);
  if (source?.kind === 'built-in') model = source;
  if (source?.kind === 'editor' && (await isAccepted(await trial(editorModel(source, log))))) model = source;
  if (source?.kind === 'preset') {
    const picked = await pickEndpoint(source.preset, choices, log);
    model = picked && (await connect(picked, choices, log));
  }
  if (!model) return false;
  await choices.update({ model });
  const name = model.kind === 'built-in' ? 'the built-in interviewer' : model.name;
  void vscode.window.showInformationMessage(plainMessage(`Ouroboros now uses ${name}.`));
  return true;
}

async function connect(
  picked: PickedEndpoint,
  choices: Choices,
  log: TrafficLog,
): Promise<ModelChoice | undefined> {
  const { baseUrl, key, name } = picked;
  const fault = await trial(endpointModel({ baseUrl, key, log }, name));
  // Some endpoints list their models to anyone, so only now does a key show itself wrong.
  if (fault?.code === 'bad-key') {
    const another = await askKey(`API Key for ${name}`, baseUrl, undefined, key !== undefined);
    return another === undefined ? undefined : connect({ ...picked, key: another }, choices, log);
  }
  // A key that got this far is kept, so that trying another model needs no retyping.
  if (key) await choices.setKey(baseUrl, key);
  return (await isAccepted(fault)) ? { kind: 'endpoint', baseUrl, name } : undefined;
}

async function trial(model: ChatModel): Promise<Fault | undefined> {
  try {
    await withProgress(`Trying ${model.name}`, (signal) => tryModel(model, signal));
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

async function isAccepted(fault: Fault | undefined): Promise<boolean> {
  return !fault || confirm('The model did not pass its trial.', plainMessage(fault.message), 'Use It Anyway');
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
