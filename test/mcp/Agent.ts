import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';

export const PYTHON_SHOP = {
  'pyproject.toml': [
    '[project]',
    'name = "shop"',
    'requires-python = ">=3.12"',
    'dependencies = ["fastapi"]',
    '[dependency-groups]',
    'dev = ["pytest"]',
  ].join('\n'),
  'src/auth/jwt.py':
    'import jwt\n\ndef read(token):\n    return jwt.decode(token, KEY, algorithms=["HS256"])\n',
  'src/orders.py': 'class Order:\n    total: int\n    status: str\n',
};

export interface Options {
  flags?: string[];
  /** In place of the built command line. */
  launch?: { command: string; args: string[]; env?: Record<string, string> };
  /** Speak the 2026 protocol, where a server cannot send requests. */
  modern?: boolean;
  roots?: string[];
  /** What the person does with a form. */
  form?: (params: any) => any;
}

/** The official client on a server of its own, used as a coding agent would use it. */
export class Agent {
  /** The last result that held an interview. */
  view: any;
  /** The characters of each result, as sent. */
  readonly sizes: number[] = [];

  constructor(readonly client: Client) {}

  static async at(root: string, { flags = [], launch, modern, roots, form }: Options = {}) {
    const client = new Client(
      { name: 'test', version: '1' },
      {
        capabilities: { ...(roots && { roots: {} }), ...(form && { elicitation: {} }) },
        ...(modern && { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
      },
    );
    if (form) client.setRequestHandler('elicitation/create', ({ params }) => form(params));
    if (roots)
      client.setRequestHandler('roots/list', () => ({
        roots: roots.map((path) => ({ uri: pathToFileURL(path).href })),
      }));
    const built = { command: process.execPath, args: [resolve('dist/cli.js'), 'mcp', ...flags] };
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport({ ...(launch ?? built), cwd: root }));
    return new Agent(client);
  }

  /** The structured content, with the text and `isError` beside it. */
  async call(tool: string, args: object): Promise<any> {
    const result: any = await this.client.callTool({ name: `ouroboros_${tool}`, arguments: { ...args } });
    this.sizes.push(JSON.stringify(result).length);
    const fields = { ...result.structuredContent, text: result.content[0].text, isError: !!result.isError };
    if (fields.session_id) this.view = fields;
    return fields;
  }

  start(idea = 'Add payment module to existing project', args = {}) {
    return this.call('interview', { initial_context: idea, ...args });
  }

  send(args: object) {
    return this.call('interview', { session_id: this.view.session_id, ...args });
  }

  say(answer: string, last_question?: string) {
    return this.send({ answer, last_question });
  }

  status() {
    return this.call('session_status', { session_id: this.view.session_id });
  }

  /** Answers the fan-out of the last result. A lane given as undefined was not run. */
  submit(lanes: Record<string, unknown>, args = {}) {
    const { session_id, fanout_id, correlation_key } = this.view ?? {};
    const results = Object.entries(lanes).map(([key, content]) =>
      content === undefined ? { key, undispatched: true } : { key, content },
    );
    return this.call('submit_fanout_results', { session_id, fanout_id, correlation_key, results, ...args });
  }

  /** Takes the first choice until a prompt of that kind shows, or else to the end. */
  async goOnUntil(kind?: string) {
    for (let turns = 0; this.view.prompt && this.view.prompt.kind !== kind; turns += 1) {
      const { id, text, choices } = this.view.prompt;
      if (turns > 60) throw new Error(`The interview does not get there: ${text}`);
      await this.send({ prompt_id: id, choice: choices[0].id });
    }
    return this.view;
  }

  seed() {
    return parse(readFileSync(this.view.seed_path, 'utf8'));
  }
}
