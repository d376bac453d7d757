import type * as vscode from 'vscode';
import * as z from 'zod';

const ModelChoice = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('built-in') }),
  z.object({ kind: z.literal('editor'), vendor: z.string(), id: z.string(), name: z.string() }),
  z.object({ kind: z.literal('endpoint'), baseUrl: z.url(), name: z.string() }),
]);
export type ModelChoice = z.infer<typeof ModelChoice>;

const Stored = z.object({
  version: z.literal(1),
  model: ModelChoice,
  /** The endpoint's own search, none, or an editor tool. */
  search: z.union([z.enum(['endpoint', 'none']), z.object({ tool: z.string() })]),
  dataTools: z.array(z.string()),
  /** The origins that have a key. Older editors cannot list their secrets. */
  keyedOrigins: z.array(z.string()),
});
export type Stored = z.infer<typeof Stored>;

const STATE_KEY = 'ouroboros.models';
const NOTHING_CHOSEN: Stored = {
  version: 1,
  model: { kind: 'built-in' },
  search: 'endpoint',
  dataTools: [],
  keyedOrigins: [],
};

const secretName = (url: string) => `ouroboros.key:${new URL(url).origin}`;

/** What the user chose. It is kept out of the settings, so that no workspace can send a key elsewhere. */
export class Choices {
  constructor(
    private readonly context: Pick<vscode.ExtensionContext, 'globalState' | 'secrets'>,
    private readonly onChange: () => void,
  ) {}

  get current(): Stored {
    return Stored.catch(NOTHING_CHOSEN).parse(this.context.globalState.get(STATE_KEY));
  }

  async update(change: Partial<Stored>): Promise<void> {
    await this.context.globalState.update(STATE_KEY, { ...this.current, ...change });
    this.onChange();
  }

  async keyFor(baseUrl: string): Promise<string | undefined> {
    return this.context.secrets.get(secretName(baseUrl));
  }

  /** Without a key, the one saved for that origin is forgotten. */
  async setKey(baseUrl: string, key: string | undefined): Promise<void> {
    const { secrets, globalState } = this.context;
    const { origin } = new URL(baseUrl);
    await (key ? secrets.store(secretName(origin), key) : secrets.delete(secretName(origin)));
    const others = this.current.keyedOrigins.filter((other) => other !== origin);
    await globalState.update(STATE_KEY, {
      ...this.current,
      keyedOrigins: key ? [...others, origin] : others,
    });
  }
}
