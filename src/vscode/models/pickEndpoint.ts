import * as vscode from 'vscode';
import type { TrafficLog } from '../../llm/chatModel';
import { Fault, isFault } from '../../llm/faults';
import { listModels } from '../../llm/openai/catalogue';
import { presetAt, readBaseUrl, type Preset } from '../../llm/presets';
import { messageOf } from '../../text/problem';
import { plainLabel, plainMessage } from '../plainText';
import { withProgress } from './cancellation';
import type { Choices } from './Choices';

export interface PickedEndpoint {
  baseUrl: string;
  key: string | undefined;
  name: string;
}

/** Leads from a preset, or from none, to an address, a key and a model's name. It stores nothing. */
export async function pickEndpoint(
  preset: Preset | undefined,
  choices: Choices,
  log: TrafficLog,
): Promise<PickedEndpoint | undefined> {
  const { model } = choices.current;
  const title = preset?.label ?? 'Another Endpoint';
  const current = model.kind === 'endpoint' && presetAt(model.baseUrl) === preset ? model.baseUrl : undefined;
  const list = (baseUrl: string, key: string | undefined) =>
    withProgress(`Listing the models at ${new URL(baseUrl).host}`, (signal) =>
      listModels({ baseUrl, key, log }, signal).catch((error: unknown) => {
        if (error instanceof Fault) return error;
        throw error;
      }),
    );

  let addresses = preset?.baseUrls ?? [];
  let firstFailure: [baseUrl: string, complaint: string] | undefined;
  if (addresses.length === 0 || addresses[0]?.includes('NAME'))
    addresses = await askAddress(title, current ?? addresses[0], '');
  for (let baseUrl = addresses[0]; baseUrl !== undefined; baseUrl = addresses[0]) {
    let key = await choices.keyFor(baseUrl);
    // A server of the user's own is asked for a key only if it wants one.
    let names = preset && !preset.local ? undefined : await list(baseUrl, key);
    while (names === undefined || isFault(names, 'bad-key', 'forbidden')) {
      const wasRefused = names !== undefined && key !== undefined;
      key = await askKey(title, baseUrl, wasRefused ? undefined : key, wasRefused);
      if (key === undefined) return undefined;
      names = await list(baseUrl, key);
    }
    if (names instanceof Fault && ['unreachable', 'redirected'].includes(names.code)) {
      // When none of a preset's addresses answers, the likeliest is the one to correct or try again.
      const failure = firstFailure ?? [baseUrl, names.message];
      firstFailure = addresses.length > 1 ? failure : undefined;
      addresses = firstFailure ? addresses.slice(1) : await askAddress(title, ...failure);
      continue;
    }
    const name = await pickName(
      title,
      Array.isArray(names) && !preset?.namesDeployments ? names : [],
      preset,
    );
    return name ? { baseUrl, key, name } : undefined;
  }
  return undefined;
}

/** None when the user cancels. */
async function askAddress(title: string, value: string | undefined, complaint: string): Promise<string[]> {
  const blank = value?.indexOf('NAME') ?? -1;
  const typed = await vscode.window.showInputBox({
    title,
    prompt: plainMessage(complaint) || 'The base URL of the endpoint.',
    placeHolder: 'http://localhost:8000/v1',
    value: value ?? '',
    ...(blank >= 0 && { valueSelection: [blank, blank + 'NAME'.length] }),
    ignoreFocusOut: true,
    validateInput(text) {
      if (text.includes('//NAME.')) return 'Replace NAME with the name of your resource.';
      try {
        const isOpen = /^http:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])(:|\/|$))/.test(readBaseUrl(text));
        const message = 'With http://, your key and your text cross the network unencrypted.';
        return isOpen ? { message, severity: vscode.InputBoxValidationSeverity.Warning } : undefined;
      } catch (error) {
        return messageOf(error);
      }
    },
  });
  return typed === undefined ? [] : [readBaseUrl(typed)];
}

export async function askKey(title: string, baseUrl: string, saved: string | undefined, wasRefused: boolean) {
  const { origin } = new URL(baseUrl);
  const typed = await vscode.window.showInputBox({
    title,
    prompt: `${wasRefused ? 'That key was not accepted. ' : ''}Enter the API key for ${origin}. It is kept in the editor's secret storage, and goes to no other address.`,
    placeHolder: saved ? 'Leave this empty to keep the saved key' : 'API key',
    password: true,
    ignoreFocusOut: true,
    validateInput: (text) => (text.trim() || saved ? undefined : 'Enter a key, or press Escape.'),
  });
  return typed === undefined ? undefined : typed.trim() || saved;
}

async function pickName(
  title: string,
  names: string[],
  preset: Preset | undefined,
): Promise<string | undefined> {
  if (names.length > 0) {
    const items = [
      ...names.map((name) => ({ label: plainLabel(name), name })),
      { label: 'Type a name…', name: undefined, alwaysShow: true },
    ];
    const picked = await vscode.window.showQuickPick(items, {
      title,
      placeHolder: 'Which model?',
      ignoreFocusOut: true,
    });
    if (picked?.name !== undefined || !picked) return picked?.name;
  }
  const typed = await vscode.window.showInputBox({
    title,
    prompt: preset?.namesDeployments
      ? 'The name of your deployment.'
      : `${names.length > 0 ? '' : 'The endpoint lists no models. '}Type the model's name.`,
    ignoreFocusOut: true,
  });
  return typed?.trim();
}
