import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { presetAt, PRESETS, type Preset } from '../../llm/presets';
import { plainLabel } from '../plainText';
import type { ModelChoice, Stored } from './Choices';
import { type KnownAgent, knownAgents } from './codingAgents';

/** A finished choice, or the way to one. */
export type Source =
  Exclude<ModelChoice, { kind: 'endpoint' }> | { kind: 'preset'; preset?: Preset } | { kind: 'forget-key' };

interface Item extends vscode.QuickPickItem {
  source?: Source;
}

/** The editor's models come first, so rows would move under the pointer if the list opened without them. */
const LISTING_WAIT_MS = 1500;

/** The models of a provider that is slower than that join the open list. */
export async function pickSource(stored: Stored): Promise<Source | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = 'Choose Model';
  picker.placeholder =
    'Your idea, your answers, a map of the project and the files it asks for go to the model';
  picker.matchOnDescription = true;
  const agents = knownAgents();
  picker.items = itemsFor(stored, [], agents);
  picker.busy = true;

  const { lm } = vscode as Partial<typeof vscode>;
  const refresh = async () => {
    const models = await Promise.resolve(lm?.selectChatModels()).catch(() => undefined);
    picker.busy = false;
    if (!models?.length) return;
    // Whoever has moved down the list keeps their place.
    const active = picker.activeItems.filter((item) => item !== picker.items[1]);
    picker.items = itemsFor(stored, models, agents);
    const kept = picker.items.filter(({ label, source }) => source && label === active[0]?.label);
    if (kept.length > 0) picker.activeItems = kept.slice(0, 1);
  };
  const listener = lm?.onDidChangeChatModels(() => void refresh());
  await Promise.race([refresh(), sleep(LISTING_WAIT_MS)]);

  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      const source = picker.selectedItems[0]?.source;
      if (!source) return;
      resolve(source);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      listener?.dispose();
      picker.dispose();
    });
    picker.show();
  });
}

function itemsFor(
  { model, keyedOrigins }: Stored,
  editorModels: vscode.LanguageModelChat[],
  agents: KnownAgent[],
): Item[] {
  const group = (label: string, items: Item[]) =>
    items.length > 0 ? [{ label, kind: vscode.QuickPickItemKind.Separator }, ...items] : [];
  const marked = (description: string, isCurrent: boolean) =>
    plainLabel(description) + (isCurrent ? ' $(check) current' : '');
  const presetItem = (preset: Preset | undefined): Item => {
    const isCurrent = model.kind === 'endpoint' && presetAt(model.baseUrl) === preset;
    const usual = preset?.baseUrls[0]?.split('/')[2] ?? 'any OpenAI-compatible server';
    return {
      label: preset?.label ?? 'Another endpoint…',
      description: marked(isCurrent ? model.name : usual, isCurrent),
      source: { kind: 'preset', ...(preset && { preset }) },
    };
  };
  const editorItems = editorModels.map(({ vendor, id, name }): Item => ({
    label: plainLabel(name),
    description: marked(vendor, model.kind === 'editor' && model.vendor === vendor && model.id === id),
    source: { kind: 'editor', vendor, id, name },
  }));
  const agentItem = ({ id, agent, obstacle }: KnownAgent): Item => ({
    label: plainLabel(agent.name),
    description: marked(
      [agent.untested && 'untested', obstacle ?? agent.command.join(' ')].filter(Boolean).join(' · '),
      model.kind === 'agent' && model.id === id,
    ),
    source: { kind: 'agent', id, name: agent.name },
  });
  const builtIn: Item = {
    label: 'Built-in checklist',
    description: marked('sends nothing', model.kind === 'built-in'),
    source: { kind: 'built-in' },
  };
  const forget: Item = { label: 'Forget a saved key…', source: { kind: 'forget-key' } };
  return [
    ...group('in this editor, with no key', editorItems),
    ...group(
      'coding agents, with their own sign-in',
      agents.filter(({ isPresent }) => isPresent).map(agentItem),
    ),
    ...group('with an API key', PRESETS.filter((preset) => !preset.local).map(presetItem)),
    ...group('on this machine', PRESETS.filter((preset) => preset.local).map(presetItem)),
    ...group('other', [presetItem(undefined), builtIn, ...(keyedOrigins.length > 0 ? [forget] : [])]),
    ...group('not installed', agents.filter(({ isPresent }) => !isPresent).map(agentItem)),
  ];
}
