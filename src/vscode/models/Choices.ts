import type * as vscode from 'vscode';
import * as z from 'zod';

const EndpointChoice = z.object({ kind: z.literal('endpoint'), baseUrl: z.url(), name: z.string() });
const ModelChoice = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('built-in') }),
  z.object({ kind: z.literal('editor'), vendor: z.string(), id: z.string(), name: z.string() }),
  /** `id` is a preset's, or that of the agent in the user's settings. No command is stored. */
  z.object({ kind: z.literal('agent'), id: z.string(), name: z.string() }),
  EndpointChoice,
]);
export type ModelChoice = z.infer<typeof ModelChoice>;

const Stored = z.object({
  version: z.literal(2),
  model: ModelChoice,
  /** False while the built-in interviewer is only the default. */
  hasChosen: z.boolean(),
  /** The last endpoint that was chosen. It stays on offer after another choice. */
  endpoint: EndpointChoice.optional(),
  /** The endpoint's own search, none, or an editor tool. */
  search: z.union([z.enum(['endpoint', 'none']), z.object({ tool: z.string() })]),
  dataTools: z.array(z.string()),
  /** The origins that have a key. Older editors cannot list their secrets. */
  keyedOrigins: z.array(z.string()),
});
export type Stored = z.infer<typeof Stored>;

const Version1 = Stored.omit({ hasChosen: true, endpoint: true })
  .extend({ version: z.literal(1) })
  .transform((stored): Stored => ({
    ...stored,
    version: 2,
    hasChosen: stored.model.kind !== 'built-in',
    ...(stored.model.kind === 'endpoint' && { endpoint: stored.model }),
  }));

const STATE_KEY = 'ouroboros.models';
const NOTHING_CHOSEN: Stored = {
  version: 2,
  model: { kind: 'built-in' },
  hasChosen: false,
  search: 'endpoint',
  dataTools: [],
  keyedOrigins: [],
};

const secretName = (url: string) => `ouroboros.key:${new URL(url).origin}`;

/** What the user chose. It is kept out of the settings, so that no workspace can send a key elsewhere. */
export class Choices {
  constructor(private readonly context: Pick<vscode.ExtensionContext, 'globalState' | 'secrets'>) {}

  get current(): Stored {
    return z.union([Stored, Version1]).catch(NOTHING_CHOSEN).parse(this.context.globalState.get(STATE_KEY));
  }

  choose(model: ModelChoice): Promise<void> {
    return this.update({ model, hasChosen: true, ...(model.kind === 'endpoint' && { endpoint: model }) });
  }

  async update(change: Partial<Stored>): Promise<void> {
    await this.context.globalState.update(STATE_KEY, { ...this.current, ...change });
  }

  async keyFor(baseUrl: string): Promise<string | undefined> {
    return this.context.secrets.get(secretName(baseUrl));
  }

  /** Without a key, the one saved for that origin is forgotten. */
  async setKey(baseUrl: string, key: string | undefined): Promise<void> {
    const { secrets } = this.context;
    const { origin } = new URL(baseUrl);
    await (key ? secrets.store(secretName(origin), key) : secrets.delete(secretName(origin)));
    const others = this.current.keyedOrigins.filter((other) => other !== origin);
    await this.update({ keyedOrigins: key ? [...others, origin] : others });
  }
}
