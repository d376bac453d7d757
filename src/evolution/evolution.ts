import { randomBytes } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readSeedText } from '../seed/files/loadSeed';
import type { Reply, Surface } from '../session/reply';
import type { Usage } from '../session/usage';
import { isInside } from '../store/files';
import { Problem } from '../text/problem';
import { codeStateOf } from '../verify/codeState';
import { codeToCompare } from '../verify/results';
import { decide } from './gates/decide';
import { ABANDONED } from './gates/abandon';
import { adoptSeed, findSeed } from './lineage/adoptSeed';
import { SeedShelf } from './lineage/seedShelf';
import { MOST_GENERATIONS } from './lineage/signal';
import type { EvolutionEvent } from './log/events';
import { LineageLog, logNameOf } from './log/lineageLog';
import { type Plan, widened } from './log/plan';
import type { Draft, EvolutionState } from './log/state';
import { maskedReply } from './maskedReply';
import type { EvolutionOptions } from './options';
import { evolverFor } from './proposers/evolverFor';
import { buildPrompt } from './tasks/buildPrompt';
import { EvolutionLoop } from './tasks/EvolutionLoop';
import type { EvolutionView } from './view/view';
import { viewOf } from './view/viewOf';

/**
 * The lineages of one folder, for every surface. A `path` is that of any seed in a lineage, absolute or
 * from the root. A lineage has one generation in progress at most. Each method throws a Problem when it refuses.
 */
export class Evolution {
  private readonly shelf: SeedShelf;
  private readonly loops = new Map<string, EvolutionLoop>();
  private readonly listeners = new Set<() => void>();
  private readonly closing = new AbortController();

  constructor(private readonly options: EvolutionOptions) {
    this.shelf = new SeedShelf(options.root);
  }

  /** Saves a seed's text among the workspace's seeds, unless it is there already, and gives its path. */
  async adopt(text: string, name: string): Promise<string> {
    return adoptSeed(this.options.root, await this.shelf.family(), text, name);
  }

  /** The path itself, or for a file outside the workspace that of its copy: a lineage rests on committed files. */
  async bringIn(path: string): Promise<string> {
    const absolute = resolve(this.options.root, path);
    if (isInside(this.options.root, absolute)) return this.shelf.relative(path);
    await this.shelf.read(absolute);
    return this.adopt(await readSeedText(absolute), basename(absolute).replace(/\.\w+$/, ''));
  }

  /** The path of a seed, from its id or from the name that it was adopted under. */
  async find(idOrName: string): Promise<string> {
    return findSeed(this.options.root, await this.shelf.family(), idOrName);
  }

  /**
   * Begins a run from the newest descendant of the seed. With `branch` it begins from the seed itself, and with
   * `generation` from that one of the branch on view. A generation in progress is kept, and takes on whatever
   * more the new plan asks. Nothing runs until `run`.
   */
  async start(
    path: string,
    plan: Plan,
    where: { branch?: boolean; generation?: number } = {},
  ): Promise<void> {
    const { family, file, loop } = await this.open(path);
    const from =
      where.generation === undefined
        ? where.branch
          ? file
          : (family.tips(file)[0] ?? file)
        : (await this.branch(path)).lineage.generations[where.generation - 1];
    if (!from)
      throw new Problem('no-such-generation', `The lineage has no generation ${where.generation ?? ''}.`);
    const isChosen = where.branch === true || where.generation !== undefined;
    const isExhausted =
      family.ancestry(family.memberAt(from.path, from.round?.id) ?? file).length >= MOST_GENERATIONS;
    await this.record(loop, ({ run }) => {
      if (!run)
        return isExhausted
          ? []
          : [
              {
                type: 'started',
                seed: from.path,
                after: from.round?.id,
                plan,
                nonce: randomBytes(8).toString('hex'),
              },
            ];
      if (isChosen && run.draft.parent !== from.path)
        return new Problem(
          'in-progress',
          `A generation of ${run.draft.parent} is in progress. Finish or abandon it first.`,
        );
      const both = widened(run.plan, plan);
      return isDeepStrictEqual(both, run.plan) ? [] : [{ type: 'replanned', plan: both }];
    });
  }

  /** Resolves once the reply is on disk. */
  async reply(path: string, given: Reply, surface: Surface): Promise<void> {
    const { loop } = await this.open(path);
    const { reply, notice } = maskedReply(given);
    loop.notice = notice;
    if (!loop.questioner.take(reply, surface))
      await this.record(loop, (state) => decide(state, reply, surface));
  }

  /**
   * Works until a person is needed or the run ends. It also resumes. It stays pending while an agent waits
   * for a permission, which shows as the view's prompt.
   */
  async run(path: string): Promise<EvolutionView> {
    await (await this.open(path)).loop.run();
    return this.view(path);
  }

  /** Ends the agent, command or model call that is running. A prompt follows. */
  async stop(path: string): Promise<void> {
    await (await this.open(path)).loop.cancel();
  }

  /** Drops the generation in progress. Seeds that are written stay. */
  async abandon(path: string): Promise<void> {
    const { loop } = await this.open(path);
    await loop.cancel();
    await this.record(loop, ({ run }) => (run ? [ABANDONED] : []));
  }

  /** The branch that is in progress, or else the newest one through this seed. It runs nothing. */
  async view(path: string): Promise<EvolutionView> {
    const { family, lineage, loop, state, code } = await this.branch(path);
    const read = state.run ? undefined : lineage.last.record?.reading?.code;
    return viewOf(lineage, state, {
      activity: loop.activity,
      hasUnreadCode: read !== undefined && read !== (code ?? (await codeStateOf(this.options.root))).code,
      branches: family.otherBranches(lineage.first.path, lineage.last.path),
      window: this.options.stagnationWindow?.(),
    });
  }

  /** What a coding agent is asked to build: the brief, what failed and what was sent back. */
  async brief(path: string): Promise<string> {
    return buildPrompt((await this.branch(path)).lineage, this.options.root);
  }

  /** Looks at a lineage that is stuck from other sides. The result shows in the view. */
  async reviewLaterally(path: string): Promise<void> {
    const { lineage, loop } = await this.branch(path);
    const spent: EvolutionEvent[] = [];
    const countUsage = (usage: Usage) => void spent.push({ type: 'modelUsed', usage });
    const evolver = await evolverFor(await this.options.model?.());
    const lanes = await evolver.review({
      lineage,
      workspace: this.options.workspace,
      signal: this.closing.signal,
      countUsage,
    });
    await this.record(loop, () => [...spent, { type: 'lateralReviewGiven', seed: lineage.last.path, lanes }]);
  }

  /** Tells of new events and progress in this process. Gives a function that stops it. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves once every process that it started has ended. What was in progress can be resumed. */
  async dispose(): Promise<void> {
    this.listeners.clear();
    this.closing.abort();
    await Promise.allSettled([...this.loops.values()].map((loop) => loop.dispose()));
  }

  private async open(path: string) {
    const { family, file } = await this.shelf.locate(path);
    const name = logNameOf(family.ancestry(file)[0]);
    const lineageOf = async ({ parent, after }: Draft) =>
      this.shelf.lineageTo(await this.shelf.locate(parent, after), await codeToCompare(this.options.root));
    const loop =
      this.loops.get(name) ??
      new EvolutionLoop(new LineageLog(this.options.root, name), this.options, lineageOf, () =>
        this.notify(),
      );
    this.loops.set(name, loop);
    return { family, file, loop };
  }

  private async branch(path: string) {
    const { loop } = await this.open(path);
    // While a task works, a view is made for each piece of progress, and must be cheap.
    const code = loop.activity.working ? undefined : await codeToCompare(this.options.root);
    // The log is read before the seeds, so that a seed which it names is among them.
    const state = loop.log.current();
    const { family, file, stored } = await this.shelf.locate(path);
    const evolving = state.run && family.memberAt(state.run.draft.parent, state.run.draft.after);
    return {
      family,
      loop,
      state,
      code,
      lineage: this.shelf.lineageTo({ family, stored, file: evolving ?? family.tips(file)[0] ?? file }, code),
    };
  }

  private async record(
    loop: EvolutionLoop,
    decideOn: (state: EvolutionState) => EvolutionEvent[] | Problem,
  ): Promise<void> {
    await loop.log.append((state) => {
      const decision = decideOn(state);
      if (decision instanceof Problem) throw decision;
      return decision;
    });
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
