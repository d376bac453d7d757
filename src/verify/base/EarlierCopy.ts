import { existsSync, rmSync } from 'node:fs';
import { cp, lstat, mkdir, mkdtemp, readFile, realpath, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isInside } from '../../store/files';
import { messageOf, Problem } from '../../text/problem';
import { foldersUpFrom } from '../environment';
import { allTagsIn } from '../tags';
import { isTestFile } from '../testFiles';
import { reuseCargoBuilds } from './cargoBuilds';
import { shareDependencies } from './dependencies';
import { type Base, git, gitPaths, WITHOUT_HOOK_VARIABLES } from './git';
import { redirectPythonImports } from './pythonImports';
import { withTodaysRustTests } from './rustTests';

/** A temporary folder with the code of an earlier commit, today's tests and today's installed packages. */
export class EarlierCopy {
  /** Variables that keep a command in the copy from using or changing today's tree. */
  env: NodeJS.ProcessEnv = {};
  /** The project's folder in the copy. */
  readonly root: string;
  private readonly top: string;
  /** The files other than tests that differ today, from the top of the repository. */
  private readonly changedCode: string[] = [];
  /** The changed test files that hold tags, each with its earlier content if it had any. */
  private readonly taggedTests: { path: string; tags: string[]; earlier: Buffer | undefined }[] = [];

  private constructor(
    private readonly base: Base,
    private readonly project: string,
    private readonly scratch: string,
  ) {
    this.top = join(scratch, 'copy', basename(base.repository));
    this.root = join(this.top, relative(base.repository, project));
  }

  /** `testFiles`, from the project's root, count as tests whatever their names. The copy is gone afterwards. */
  static async using<Result>(
    base: Base,
    project: string,
    testFiles: readonly string[],
    work: (copy: EarlierCopy) => Promise<Result>,
  ): Promise<Result> {
    const scratch = await realpath(await mkdtemp(join(tmpdir(), 'ouroboros-base-')));
    const everything = { recursive: true, force: true, maxRetries: 3 };
    const removeAtExit = () => rmSync(scratch, everything);
    process.once('exit', removeAtExit);
    try {
      const copy = new EarlierCopy(base, project, scratch);
      await copy.fill(testFiles).catch((error: unknown) => {
        const message = `The code of ${base.name} could not be copied to ${dirname(scratch)}: ${messageOf(error)}`;
        throw new Problem('cannot-copy-base', message, { cause: error });
      });
      return await work(copy);
    } finally {
      process.off('exit', removeAtExit);
      await rm(scratch, everything);
    }
  }

  /** `folder` is where Cargo runs in today's tree. */
  async reuseCargoBuildsOf(folder: string): Promise<void> {
    const nearest = foldersUpFrom(folder).map((each) => join(each, 'target'));
    const today = [process.env['CARGO_TARGET_DIR'], ...nearest].find((each) => each && existsSync(each));
    if (today) await reuseCargoBuilds(today, join(this.scratch, 'target'));
  }

  /** Does `work` while the tests of other criteria are as they were. Undefined if there are none. */
  async withoutOtherTests<Result>(tag: string, work: () => Promise<Result>): Promise<Result | undefined> {
    const others = this.taggedTests.filter(({ tags }) => !tags.includes(tag));
    if (others.length === 0) return undefined;
    for (const { path, earlier } of others) {
      await rm(join(this.top, path), { force: true });
      if (earlier) await writeFile(join(this.top, path), earlier);
    }
    const result = await work();
    for (const { path } of others) await this.takeFromToday(path);
    return result;
  }

  /** Makes the copy's code today's. */
  async bringUpToDate(): Promise<void> {
    for (const path of this.changedCode) await this.takeFromToday(path);
  }

  private async fill(testFiles: readonly string[]): Promise<void> {
    const { repository, commit } = this.base;
    // With an index of our own, git writes nothing to the repository. `git worktree` would.
    const ownIndex = { GIT_INDEX_FILE: join(this.scratch, 'index') };
    await git(repository, ['read-tree', commit], ownIndex);
    await git(
      repository,
      ['checkout-index', '--all', `--prefix=${this.top.replaceAll(sep, '/')}/`],
      ownIndex,
    );
    await mkdir(this.root, { recursive: true });

    const unlisted = ['node_modules', '.venv', 'venv', 'target', '__pycache__'].map(
      (name) => `--exclude=${name}`,
    );
    const added = await gitPaths(repository, ['ls-files', '--others', '--exclude-standard', ...unlisted]);
    const changed = await gitPaths(repository, ['diff-index', '--name-only', '--no-renames', commit, '--']);
    const fromTop = (file: string) => relative(repository, join(this.project, file)).replaceAll(sep, '/');
    const named = new Set(testFiles.map(fromTop).filter((path) => !path.endsWith('.rs')));
    const prefix = this.project === repository ? '' : `${fromTop('.')}/`;
    for (const path of new Set([...changed, ...added])) {
      // A project may itself lie in a folder with a name such as `e2e`.
      const isTest =
        named.has(path) || isTestFile(path.startsWith(prefix) ? path.slice(prefix.length) : path);
      if (isTest) await this.takeTest(path);
      else this.changedCode.push(path);
      if (!isTest && path.endsWith('.rs')) await this.takeRustTests(path);
    }

    const files = [...(await gitPaths(repository, ['ls-files'])), ...added];
    await shareDependencies({ today: repository, earlier: this.top }, files, this.project);
    this.env = {
      ...WITHOUT_HOOK_VARIABLES,
      ...(await redirectPythonImports(repository, this.top, this.scratch)),
      // In a shared folder, Cargo could later take the earlier code's build for today's.
      CARGO_TARGET_DIR: join(this.scratch, 'target'),
    };
  }

  private async takeTest(path: string): Promise<void> {
    const target = join(this.top, path);
    if (!(await this.isInCopy(dirname(target)))) return;
    const read = () => readFile(target).catch(() => undefined);
    const earlier = await read();
    await this.takeFromToday(path);
    const tags = allTagsIn((await read())?.toString() ?? '');
    if (tags.length > 0) this.taggedTests.push({ path, tags, earlier });
  }

  private async takeFromToday(path: string): Promise<void> {
    const [source, target] = [join(this.base.repository, path), join(this.top, path)];
    const stats = await lstat(source).catch(() => undefined);
    if (stats?.isDirectory() || !(await this.isInCopy(dirname(target)))) return;
    await rm(target, { recursive: true, force: true });
    if (!stats) return;
    await cp(source, target, { verbatimSymlinks: true });
    // Some systems keep a copied file's time, and a build tool would then see no change.
    if (stats.isFile()) await utimes(target, new Date(), new Date());
  }

  private async takeRustTests(path: string): Promise<void> {
    const target = join(this.top, path);
    const [earlier, today] = await Promise.all(
      [target, join(this.base.repository, path)].map((file) => readFile(file, 'utf8').catch(() => undefined)),
    );
    if (earlier === undefined || today === undefined || !(await this.isInCopy(target))) return;
    await writeFile(target, withTodaysRustTests(earlier, today));
  }

  /** A link in the earlier commit may lead anywhere, and nothing is written through one. */
  private async isInCopy(path: string): Promise<boolean> {
    const real = await realpath(path).catch(() => undefined);
    return real === undefined ? this.isInCopy(dirname(path)) : isInside(this.top, real);
  }
}
