import * as vscode from 'vscode';
import type { TrafficLog } from '../../llm/chatModel';
import { Fault, isFault } from '../../llm/faults';
import { listModels } from '../../llm/openai/catalogue';
import { presetAt, type Preset } from '../../llm/presets';
import { plainLabel } from '../plainText';
import { withProgress } from './cancellation';
import type { Choices } from './Choices';
import { askAddress, askKey } from './endpointInputs';

export interface PickedEndpoint {
  baseUrl: string;
  key: string | undefined;
  name: string;
}

interface Listing {
  baseUrl: string;
  key: string | undefined;
  models: string[] | Fault;
}

interface Item extends vscode.QuickPickItem {
  step: { name: string } | 'type-name' | 'change-key' | 'change-address' | 'add-v1' | 'list-again';
}

/** Leads from a preset, or from none, to an address, a key and a model's name. It stores nothing. */
export async function pickEndpoint(
  preset: Preset | undefined,
  choices: Choices,
  log: TrafficLog,
): Promise<PickedEndpoint | undefined> {
  const title = preset?.label ?? 'Another Endpoint';

  async function list(baseUrl: string, key: string | undefined): Promise<Listing> {
    const models = await withProgress(`Listing the models at ${new URL(baseUrl).host}`, (signal) =>
      listModels({ baseUrl, key, log }, signal).catch((error: unknown) => {
        if (error instanceof Fault) return error;
        throw error;
      }),
    );
    return { baseUrl, key, models };
  }

  /** A hosted service always wants a key. A server of the user's own is asked for one only if it says so. */
  async function visit(baseUrl: string | undefined): Promise<Listing | undefined> {
    if (baseUrl === undefined) return undefined;
    const saved = await choices.keyFor(baseUrl);
    if (preset && !preset.local) {
      const key = await askKey(title, baseUrl, { ifEmpty: saved && 'keep the saved key' });
      return key === undefined ? undefined : list(baseUrl, key || saved);
    }
    const listing = await list(baseUrl, saved);
    if (saved !== undefined || !isFault(listing.models, 'bad-key', 'forbidden')) return listing;
    const key = await askKey(title, baseUrl, { ifEmpty: 'go on without a key' });
    if (key === undefined) return undefined;
    return key ? list(baseUrl, key) : listing;
  }

  async function firstListing(): Promise<Listing | undefined> {
    const [usual, ...others] = preset?.baseUrls ?? [];
    if (usual === undefined || usual.includes('NAME')) {
      const { endpoint } = choices.current;
      const last = endpoint && presetAt(endpoint.baseUrl) === preset ? endpoint.baseUrl : usual;
      return visit(await askAddress(title, last));
    }
    const likeliest = await visit(usual);
    for (const address of isFault(likeliest?.models, 'unreachable') ? others : []) {
      const listing = await visit(address);
      if (!isFault(listing?.models, 'unreachable')) return listing;
    }
    return likeliest;
  }

  let listing = await firstListing();
  while (listing) {
    const { baseUrl, key, models } = listing;
    // The list does not show deployments, so there is nothing to pick from.
    const step =
      preset?.namesDeployments && Array.isArray(models) ? 'type-name' : await pickStep(title, listing);
    if (step === undefined) return undefined;
    if (step === 'type-name' || typeof step === 'object') {
      const name = step === 'type-name' ? await askName(title, preset) : step.name;
      return name ? { baseUrl, key, name } : undefined;
    }
    if (step === 'change-address') listing = await visit(await askAddress(title, baseUrl));
    else if (step === 'change-key') {
      const another = await askKey(title, baseUrl);
      listing = another === undefined ? undefined : await list(baseUrl, another);
    } else listing = await list(step === 'add-v1' ? `${baseUrl}/v1` : baseUrl, key);
  }
  return undefined;
}

/** Whatever became of the listing, a name can be typed, and the key and the address can be changed. */
async function pickStep(title: string, { baseUrl, key, models }: Listing): Promise<Item['step'] | undefined> {
  const typeName: Item = { label: 'Type a name…', step: 'type-name', alwaysShow: true };
  const changeKey: Item = { label: key ? 'Enter another key…' : 'Enter a key…', step: 'change-key' };
  const changeAddress: Item = { label: 'Change the address…', description: baseUrl, step: 'change-address' };
  const pick = async (placeHolder: string, items: Item[]) =>
    (await vscode.window.showQuickPick(items, { title, placeHolder, ignoreFocusOut: true }))?.step;

  if (Array.isArray(models)) {
    const names = models.map((name): Item => ({ label: plainLabel(name), step: { name } }));
    const placeHolder = names.length > 0 ? 'Which model?' : 'The endpoint lists no models.';
    return pick(placeHolder, [...names, typeName, changeKey, changeAddress]);
  }

  const listAgain: Item = { label: 'Try again', step: 'list-again' };
  const addV1: Item[] = /\/v\d/.test(new URL(baseUrl).pathname)
    ? []
    : [{ label: `Try ${baseUrl}/v1`, description: 'A base URL usually ends in /v1', step: 'add-v1' }];
  let likeliest = [...addV1, typeName];
  if (isFault(models, 'bad-key', 'forbidden', 'no-credit')) likeliest = [changeKey];
  if (isFault(models, 'unreachable')) likeliest = [listAgain, changeAddress];
  if (isFault(models, 'redirected')) likeliest = [changeAddress];
  const cause = models.circumstances.detail ?? 'the reply is not a list of models';
  return pick(`The models could not be listed: ${cause}`, [
    ...new Set([...likeliest, typeName, ...addV1, changeKey, changeAddress, listAgain]),
  ]);
}

async function askName(title: string, preset: Preset | undefined): Promise<string | undefined> {
  const prompt = preset?.namesDeployments ? 'The name of your deployment.' : "The model's name.";
  return (await vscode.window.showInputBox({ title, prompt, ignoreFocusOut: true }))?.trim();
}
