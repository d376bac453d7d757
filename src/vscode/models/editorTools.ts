import * as vscode from 'vscode';
import * as z from 'zod';
import type { DataTool } from '../../interviewers/model/tools';
import type { Search, TrafficLog } from '../../llm/chatModel';
import { addressesIn, webLinks } from '../../llm/links';
import { withToken } from './cancellation';

const InputSchema = z.object({
  properties: z.record(z.string(), z.object({ type: z.unknown().optional() })),
  required: z.array(z.string()).default([]),
});

/** None in Restricted Mode, where a file could steer what a tool is given. Forks of the editor may lack the API. */
export function availableTools(): readonly vscode.LanguageModelToolInformation[] {
  return vscode.workspace.isTrusted ? ((vscode as Partial<typeof vscode>).lm?.tools ?? []) : [];
}

const QUERY_INPUT = /^(q|(search_?)?(query|terms?|keywords?|question)|search)$/i;
const SEARCHES = /search|look ?up/i;
const THE_WEB = /web|internet|online|documentation/i;

/** A tool that takes a query may as well search the workspace, or run SQL, so it must also say that it searches the web. */
export function isWebSearch(tool: vscode.LanguageModelToolInformation): boolean {
  // Later sentences tell a model when to use some other tool.
  const says = [tool.name, tool.description.split(/\.\s/)[0], ...tool.tags].join(' ');
  return queryInputOf(tool) !== undefined && SEARCHES.test(says) && THE_WEB.test(says);
}

/** The input that takes a query, for a tool that needs nothing else. */
function queryInputOf({ inputSchema }: vscode.LanguageModelToolInformation): string | undefined {
  const { properties, required } = InputSchema.catch({ properties: {}, required: [] }).parse(inputSchema);
  const [name = 'query', ...others] = required;
  return others.length === 0 && QUERY_INPUT.test(name) && properties[name]?.type === 'string'
    ? name
    : undefined;
}

export function searchWith(name: string, log: TrafficLog): Search | undefined {
  const tool = availableTools().find((candidate) => candidate.name === name);
  const input = tool && queryInputOf(tool);
  if (input === undefined) return undefined;
  return async (query, signal) => {
    const text = await invoke(name, { [input]: query }, signal, log);
    return { text, links: webLinks(addressesIn(text).map((url) => ({ url }))) };
  };
}

export function dataTools(names: string[], log: TrafficLog): DataTool[] {
  return availableTools()
    .filter(({ name }) => names.includes(name))
    .map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
      run: (input, signal) => invoke(name, input, signal, log),
    }));
}

/** The editor validates the input, and shows the tool's own confirmation if it has one. */
async function invoke(name: string, input: object, signal: AbortSignal, log: TrafficLog): Promise<string> {
  log(`To the tool ${name}\n${JSON.stringify(input)}`);
  const { content } = await withToken(signal, (token) =>
    vscode.lm.invokeTool(name, { input, toolInvocationToken: undefined }, token),
  );
  const text = content.map(textOfPart).filter(Boolean).join('\n');
  log(`Result from the tool ${name}\n${text}`);
  return text;
}

function textOfPart(part: unknown): string {
  if (part instanceof vscode.LanguageModelTextPart) return part.value;
  return part instanceof vscode.LanguageModelPromptTsxPart ? textOfTree(part.value).trim() : '';
}

/** A prompt-tsx element is a tree under `node`, with its text in the leaves. */
const PromptNode = z
  .object({
    node: z.unknown(),
    children: z.array(z.unknown()),
    text: z.string(),
    lineBreakBefore: z.boolean(),
  })
  .partial();

function textOfTree(value: unknown): string {
  const { node, children = [], text = '', lineBreakBefore } = PromptNode.safeParse(value).data ?? {};
  return (lineBreakBefore ? '\n' : '') + text + (node ? [node] : children).map(textOfTree).join('');
}
