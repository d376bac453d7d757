import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Engine } from '../interview/engine';
import { interviewIds } from '../interview/log/interviewLogs';
import type { ChatModel } from '../llm/chatModel';
import { isInside } from '../store/files';
import { shorten } from '../text/phrases';
import { Problem } from '../text/problem';
import { Lineages } from './Lineages';
import { Session } from './Session';

/** What the server was started with. */
export interface Settings {
  dir: string;
  threshold: number | undefined;
  exclude: string[];
  advice: boolean;
  model: ChatModel | undefined;
}

/** Gives the client's folders. */
interface Call {
  roots: () => string[];
}

/** The folders that this server may work in, and the interviews that it has met there. */
export class Projects {
  private readonly own: string;
  private readonly engines = new Map<string, Engine>();
  private readonly lineages = new Map<Engine, Lineages>();
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly settings: Settings) {
    this.own = realpathSync.native(settings.dir);
  }

  /** A `cwd` deep in a project stands for the whole project, since that is where the editor looks. */
  engineFor(cwd: string | undefined, { roots }: Call): Engine {
    const folder = realFolder(resolve(this.own, cwd ?? '.'));
    const holds = (root: string) => folder !== undefined && isInside(root, folder);
    if (holds(this.own) && isProject(this.own)) return this.engineAt(this.own);

    const allowed = [...realFolders(roots()), this.own];
    const holders = cwd === undefined ? allowed : allowed.filter(holds);
    const root = holders.find(isProject) ?? (holders.length > 0 ? folder : undefined);
    if (root !== undefined) return this.engineAt(root);
    throw new Problem(
      'bad-cwd',
      `cwd must be an existing folder inside ${[...new Set(allowed)].join(' or ')}. ` +
        'For another project, start the server with --dir.',
    );
  }

  /** What `find` gives for the first folder where it gives anything. The client is asked for its roots last. */
  search<Found>(find: (root: string) => Found | undefined, { roots }: Call): Found | undefined {
    const within = (folders: string[]) => folders.map(find).find((found) => found !== undefined);
    return within([this.own, ...this.engines.keys()]) ?? within(realFolders(roots()));
  }

  session(id: string, cwd: string | undefined, call: Call): Session {
    const holding = (root: string) => (interviewIds(root).includes(id) ? root : undefined);
    const named = cwd === undefined ? undefined : holding(this.engineFor(cwd, call).root);
    const root = named ?? this.search(holding, call);
    if (root === undefined) {
      throw new Problem(
        'no-such-interview',
        `There is no interview "${shorten(id, 60)}" here. Check session_id and cwd, or start one with initial_context.`,
      );
    }
    const session = this.sessions.get(id) ?? new Session(this.engineAt(root), id);
    this.sessions.set(id, session);
    return session;
  }

  private engineAt(root: string): Engine {
    const { exclude, model, advice } = this.settings;
    const engine =
      this.engines.get(root) ??
      new Engine({
        root,
        workspace: () => ({ trusted: true, exclude }),
        model: async () =>
          model && (await import('../interviewers/model/modelInterviewer')).modelInterviewer(model),
        advice: () => (advice ? 'automatic' : 'off'),
      });
    this.engines.set(root, engine);
    return engine;
  }

  lineagesOf(engine: Engine): Lineages {
    const lineages = this.lineages.get(engine) ?? new Lineages(engine, this.settings.model);
    this.lineages.set(engine, lineages);
    return lineages;
  }

  async dispose(): Promise<void> {
    for (const engine of this.engines.values()) engine.dispose();
    for (const { evolution } of this.lineages.values()) await evolution.dispose();
  }
}

/** Links are followed first, so that none leads out of an allowed folder. */
function realFolder(path: string): string | undefined {
  try {
    return statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

const realFolders = (paths: string[]) => paths.flatMap((path) => realFolder(path) ?? []);

/** Some clients start their servers in the home folder or above it. There, `cwd` itself is the project. */
function isProject(folder: string): boolean {
  return !isInside(folder, realFolder(homedir()) ?? homedir());
}
