import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { Evolution } from '../../src/evolution/evolution';
import type { Plan } from '../../src/evolution/log/plan';
import type { EvolutionOptions } from '../../src/evolution/options';
import type { EvolutionView } from '../../src/evolution/view/view';
import { endpointModel } from '../../src/llm/openai/endpointModel';
import { readSeed } from '../../src/seed/readSeed';
import { SeedSchema } from '../../src/seed/schema';
import { writeSeed } from '../../src/seed/writeSeed';
import { lazyWorkspace } from '../../src/workspace/lazyWorkspace';
import { folderWith } from '../support/folders';
import { filled, type Received, scriptedServer } from '../support/scriptedServer';

export const SEED = '.ouroboros/seeds/refunds.yaml';

export const field = (name: string, type = 'string', description = `The ${name}`) => ({
  name,
  type,
  description,
});
export const FIELDS = [field('refund.amount', 'number'), field('refund.order_id'), field('refund.currency')];
export const CRITERIA = [
  'A refund for more than the amount paid is refused',
  'A refund is paid in the currency that was charged',
  'A refund is paid within 5 days',
];

/** A criterion that passes while NAME.txt holds the word "secret-NAME". */
export const checkedBy = (description: string, name: string) => ({
  description,
  verify_command: `node -p "fs.readFileSync('${name}.txt', 'utf8')"`,
  output_assertion: `secret-${name}`,
});

/** A question for the seed's `open_questions`, which a rule asks. */
export const OPEN = 'Who pays the bank?';

/** Code in which a rule finds that the amount has another type than the seed gives it. */
export const OTHER_TYPE = { 'src/refund.ts': 'export interface Refund {\n  amount: string;\n}\n' };

/** A seed that passes the gate, and in which no rule finds a gap. */
export function seedText({ fields = FIELDS, criteria = CRITERIA, metadata = {}, ...rest }: any = {}) {
  return writeSeed(
    SeedSchema.parse({
      goal: 'Let support staff refund an order',
      constraints: [
        'Refunds go through Stripe',
        'Only support staff can start refunds',
        'Out of scope: store credit',
      ],
      acceptance_criteria: criteria,
      ontology_schema: { name: 'Refunds', description: 'Refunds of orders', fields },
      metadata: { seed_id: 'seed_000000000001', ...metadata },
      ...rest,
    }),
  );
}

/** One lineage, driven as a surface would drive it. */
export class Loop {
  readonly evolution: Evolution;
  view!: EvolutionView;

  constructor(
    readonly root: string,
    private readonly options: Partial<EvolutionOptions> = {},
  ) {
    const workspace = lazyWorkspace(root, () => ({ trusted: true }));
    this.evolution = new Evolution({ root, workspace, approveCommands: async () => true, ...options });
    onTestFinished(() => this.evolution.dispose());
  }

  static on(seed: object = {}, options: Partial<EvolutionOptions> = {}, files: Record<string, string> = {}) {
    return new Loop(folderWith({ [SEED]: seedText(seed), ...files }), options);
  }

  /** A new process on the same folder. */
  async restarted() {
    await this.evolution.dispose();
    return new Loop(this.root, this.options);
  }

  get prompt() {
    if (!this.view.prompt) throw new Error(`No prompt is open: ${this.view.reason}`);
    return this.view.prompt;
  }

  begin(plan: Partial<Plan> = {}, path = SEED, branch = false) {
    return this.evolution.start(path, { work: 'none', review: true, generations: 1, ...plan }, { branch });
  }

  async start(plan: Partial<Plan> = {}, path = SEED, branch = false) {
    await this.begin(plan, path, branch);
    return this.run(path);
  }

  async run(path = SEED) {
    return (this.view = await this.evolution.run(path));
  }

  /** Each reply is a choice, or an object with a text. */
  async reply(...replies: (string | { choice?: string; text: string })[]) {
    for (const reply of replies) {
      const parts = typeof reply === 'string' ? { choice: reply } : reply;
      await this.evolution.reply(SEED, { promptId: this.prompt.id, ...parts }, 'cli');
      await this.run();
    }
    return this.view;
  }

  read(path = this.view.seed) {
    return readFileSync(join(this.root, path), 'utf8');
  }

  write(files: Record<string, string>) {
    writeFiles(this.root, files);
  }

  seedFiles() {
    return readdirSync(join(this.root, '.ouroboros/seeds')).filter((name) => name.endsWith('.yaml'));
  }

  edit(path: string, change: (seed: any) => unknown) {
    const seed = this.seed(path);
    change(seed);
    writeFileSync(join(this.root, path), writeSeed(seed));
  }

  seed(path = this.view.seed): any {
    return readSeed(this.read(path)).seed;
  }
}

type Script = Record<string, (object | string | ((request: Received) => any))[]>;

const QUIET = {
  read_change: { reports: [] },
  wonder: { questions: [], tensions: [] },
  hear: { kind: 'statement' },
  reflect: { fields: [], criteria: [] },
};

/** A model that gives each task's replies in turn, and after them has nothing to say. */
export async function scriptedModel(script: Script) {
  const server = await scriptedServer(
    (request) => {
      const next =
        script[request.task!]?.shift() ??
        QUIET[request.task!] ??
        filled(request.body.response_format.json_schema.schema);
      return typeof next === 'function' ? next(request) : next;
    },
    { pages: { '/v1/models': { data: [{ id: 'scripted' }] } } },
  );
  onTestFinished(server.close);
  const model = endpointModel({ baseUrl: server.baseUrl }, 'scripted');
  return { model: async () => model, server, tasks: () => server.requests.map(({ task }) => task) };
}

export const asks = (...questions: (string | object)[]) => ({
  questions: questions.map((question) => ({
    topic: 'Topic',
    why: 'It matters.',
    ...(typeof question === 'string' ? { question } : question),
  })),
  tensions: [],
});

export const proposes = (...changes: any[]) => ({
  fields: changes
    .filter(({ name }) => name)
    .map((each) => ({
      action: 'add',
      type: 'string',
      description: `The ${each.name}`,
      reason: 'Needed.',
      ...each,
    })),
  criteria: changes
    .filter(({ name }) => !name)
    .map((each) => ({ action: 'add', reason: 'Needed.', ...each })),
});

/** An agent that follows one list of steps each time it is started. */
export function scriptedAgent(...turns: object[][]) {
  const script = join(folderWith({ 'script.json': JSON.stringify(turns) }), 'script.json');
  const command = [process.execPath, resolve('test/agents/scriptedAgent.mjs'), script];
  const heard = (key: string) =>
    (existsSync(`${script}.log`) ? readFileSync(`${script}.log`, 'utf8').trim().split('\n') : []).flatMap(
      (line) => JSON.parse(line)[key] ?? [],
    );
  return { command, agent: async () => ({ name: 'Scripted', command }), heard };
}

export function writeFiles(root: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

/** Gives the commit's short name. */
export function commitAll(root: string, date?: string) {
  const git = (...args: string[]) =>
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
      { cwd: root, encoding: 'utf8', env: { ...process.env, ...(date && { GIT_COMMITTER_DATE: date }) } },
    );
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Work', '--allow-empty');
  return git('rev-parse', 'HEAD').slice(0, 7);
}

/** A build that lets anyone refund, gives store credit, and caps the amount. */
export const BUILD = {
  file: 'src/refunds.js',
  text: [
    'export function refund(user, order, amount) {',
    '  if (!user) throw new Error("Sign in");',
    '  if (amount > 500) throw new Error("Too large");',
    '  return user.wantsCredit ? giveCredit(user, amount) : stripe.refund(order, amount);',
    '}',
    '',
  ].join('\n'),
};

/** What a model would report of it. */
export const REPORTS = {
  broken: {
    kind: 'broken',
    what: 'Any signed-in user can start a refund.',
    against: 'R2',
    file: BUILD.file,
    line: 2,
    quote: 'if (!user) throw',
    adoption: 'Any signed-in user can start a refund',
  },
  credit: {
    kind: 'out-of-scope',
    what: 'A refund can be given as store credit.',
    against: 'R3',
    file: BUILD.file,
    line: 4,
    quote: 'giveCredit(user, amount)',
    adoption: 'A customer may take a refund as store credit',
  },
  cap: {
    kind: 'decision',
    what: 'A refund over 500 is refused.',
    against: '',
    file: BUILD.file,
    line: 3,
    quote: 'amount > 500',
    adoption: 'A refund over 500 is refused',
  },
};

/** A reading that finds nothing new, and gives these verdicts on the earlier reports. */
export const judges = (...verdicts: string[]) => ({
  reports: [],
  earlier: verdicts.map((verdict, index) => ({ number: index + 1, verdict })),
});
