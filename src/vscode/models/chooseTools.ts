import * as vscode from 'vscode';
import { presetAt } from '../../llm/presets';
import { listed, shorten } from '../../text/phrases';
import { plainLabel, plainMessage } from '../plainText';
import type { Choices, Stored } from './Choices';
import { availableTools, isWebSearch } from './editorTools';

const itemOf = ({ name, description }: vscode.LanguageModelToolInformation) => ({
  label: plainLabel(name),
  detail: plainLabel(shorten(description, 140)),
});

export async function chooseTools(choices: Choices): Promise<void> {
  const search = await pickSearch(choices.current);
  const dataTools = search && (await pickDataTools(choices.current));
  if (!search || !dataTools) return;
  await choices.update({ search: search.value, dataTools });

  const measuring = dataTools.length > 0 ? listed(dataTools) : 'none';
  const caveat = choices.current.model.kind === 'built-in' ? ' They are used once you choose a model.' : '';
  void vscode.window.showInformationMessage(
    plainMessage(`Web search: ${search.label}. Data tools: ${measuring}.${caveat}`),
  );
}

async function pickSearch({ model, search }: Stored) {
  const preset = model.kind === 'endpoint' ? presetAt(model.baseUrl) : undefined;
  const items: (vscode.QuickPickItem & { value: Stored['search'] })[] = [
    {
      label: "The endpoint's own",
      detail: preset?.search
        ? `${preset.label} searches, and charges for each search.`
        : 'OpenAI and OpenRouter have one. With any other model, nothing is searched.',
      value: 'endpoint',
    },
    { label: 'None', detail: 'Outside facts are put to you as questions.', value: 'none' },
    ...availableTools()
      .filter(isWebSearch)
      .map((tool) => ({ ...itemOf(tool), value: { tool: tool.name } })),
  ];
  return vscode.window.showQuickPick(
    items.map((item) =>
      JSON.stringify(item.value) === JSON.stringify(search) ? { ...item, description: 'current' } : item,
    ),
    { title: 'Web Search', placeHolder: 'What may look up outside facts?', matchOnDetail: true },
  );
}

async function pickDataTools({ dataTools }: Stored): Promise<string[] | undefined> {
  const items = availableTools().map((tool) => ({
    ...itemOf(tool),
    name: tool.name,
    picked: dataTools.includes(tool.name),
  }));
  if (items.length === 0) return [];
  const picked = await vscode.window.showQuickPick(
    items.sort((a, b) => Number(b.picked) - Number(a.picked)),
    {
      title: 'Tools for Measurements',
      placeHolder: 'Pick only tools that read: the model writes their input',
      canPickMany: true,
      matchOnDetail: true,
    },
  );
  return picked?.map(({ name }) => name);
}
