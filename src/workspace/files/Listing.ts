import { realpath } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { languageOf } from '../catalogue/languages';
import { LIMITS } from '../limits';
import { Notices } from '../Notices';
import { forEachPaced, pace } from '../pace';
import type { WorkspaceOptions } from '../port';
import { KEPT_DECISIONS } from '../rules/keptDecisions';
import { findFiles, submodulesOf } from './findFiles';
import { depthOf, folderOf, foldersAbove, nameOf } from './paths';
import { readFile, type Skipped, skippedBy } from './readFile';
import {
  type FolderRole,
  isNeverListed,
  mayBeTheProduct,
  type Role,
  roleOfFolder,
  roleOfSource,
  ROOT_ROLE,
} from './roles';
import { isEnvTemplate, isSecretFile } from './secrets';
import { TextFile } from './TextFile';

export interface Source {
  path: string;
  language: string;
  role: Role;
}

const SEED = /^\.ouroboros\/seeds\/[^/]+(?<!\.draft)\.ya?ml$/;
const PROJECT_FILE =
  /^(package\.json|pyproject\.toml|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|\w+\.gradle(\.kts)?|Gemfile|composer\.json|mix\.exs|pubspec\.yaml|Package\.swift|CMakeLists\.txt)$/;

/** The files that may be read, and the only way to read them. */
export class Listing {
  readonly paths: string[] = [];
  /** The paths outside examples, fixtures and vendored code. */
  readonly notAside: string[] = [];
  /** The source files among those. */
  readonly sources: Source[] = [];
  /** Earlier seeds are kept apart, because they say nothing about the code. */
  readonly seeds: string[] = [];
  readonly #known = new Set<string>();
  /** Null for a folder that is not listed. */
  readonly #folders = new Map<string, FolderRole | null>([['', ROOT_ROLE]]);

  private constructor(
    readonly root: string,
    /** Whether git may be run here. */
    readonly trusted: boolean,
    private readonly submodules: ReadonlySet<string>,
    readonly notices: Notices,
  ) {}

  static async of(
    folder: string,
    { trusted, exclude = [] }: WorkspaceOptions,
    signal?: AbortSignal,
  ): Promise<Listing> {
    const root = await realpath(folder).catch(() => folder);
    const [submodules, notices] = [await submodulesOf(root), new Notices()];
    const excluded = exclude.length > 0 ? (await import('./walkFiles')).ignoreRules(exclude) : undefined;
    const listing = new Listing(root, trusted, submodules, notices);
    await findFiles(root, { trusted, submodules, notices, signal }, (path) => {
      if (listing.#known.size < LIMITS.files && !excluded?.ignores(path)) listing.#add(path);
    });
    if (listing.#known.size >= LIMITS.files) {
      notices.add({
        message: `Only the first ${LIMITS.files} files were listed. Exclude the folders that do not matter.`,
      });
    }
    const hasProduct =
      listing.sources.some(({ role }) => role === 'product') ||
      listing.notAside.some((path) => PROJECT_FILE.test(path));
    if (hasProduct) return listing;

    // With nothing else in the workspace, a folder called `demo` or `website` is the product after all.
    const second = new Listing(root, trusted, submodules, notices);
    for (const top of listing.#folders.keys())
      if (!top.includes('/') && mayBeTheProduct(top)) second.#folders.set(top, ROOT_ROLE);
    await forEachPaced([...listing.#known], pace(signal), (path) => second.#add(path));
    return second;
  }

  has(path: string): boolean {
    return this.#known.has(path);
  }

  isInSubmodule(path: string): boolean {
    return this.submodules.size > 0 && [...foldersAbove(path)].some((folder) => this.submodules.has(folder));
  }

  /** Whose project a manifest in this folder describes. */
  manifestRole(folder: string): Role {
    return this.#roleOf(folder)?.manifest ?? 'aside';
  }

  /** Tracked files may have been deleted, and a link may lead out of the workspace. */
  async exists(path: string): Promise<boolean> {
    return typeof (await this.#resolve(path)) === 'string';
  }

  /** A file that cannot be read gives undefined, and a notice if `notices` is given. */
  async read(path: string, notices?: Notices): Promise<TextFile | undefined> {
    const target = await this.#resolve(path);
    const text = typeof target === 'string' ? await readFile(join(this.root, target)) : target;
    if (typeof text !== 'string') {
      notices?.leftOut(path, text);
      return undefined;
    }
    const namesOnly = [path, target].some((name) => typeof name === 'string' && isEnvTemplate(name));
    return new TextFile(
      path,
      namesOnly ? text.replace(/^((?:export )?[A-Z_][A-Z\d_]*(?= ?=))?.*/gm, '$1') : text,
    );
  }

  async #resolve(path: string): Promise<string | Skipped> {
    if (!this.has(path) || isSecretFile(path)) return { because: '' };
    try {
      const absolute = join(this.root, path);
      const real = await realpath(absolute);
      if (real === absolute) return path;
      const target = relative(this.root, real).replaceAll(sep, '/');
      // Windows and macOS may spell the same name differently from git.
      const isSame =
        process.platform !== 'linux' && target.normalize().toLowerCase() === path.normalize().toLowerCase();
      if ((isSame || this.has(target)) && !isSecretFile(target)) return target;
      return { because: 'it links to a file that is private or outside the workspace' };
    } catch (error) {
      return skippedBy(error);
    }
  }

  #add(path: string): void {
    const folder = this.#roleOf(folderOf(path));
    if ((!folder && !SEED.test(path) && path !== KEPT_DECISIONS) || this.#known.has(path)) return;
    this.#known.add(path);
    if (path === KEPT_DECISIONS) return;
    (folder ? this.paths : this.seeds).push(path);
    if (!folder || folder.source === 'aside') return;
    this.notAside.push(path);
    const language = languageOf(path);
    const role = language && roleOfSource(nameOf(path), folder);
    if (role && role !== 'aside') this.sources.push({ path, language, role });
  }

  #roleOf(folder: string): FolderRole | null {
    const known = this.#folders.get(folder);
    if (known !== undefined) return known;
    const parent = this.#roleOf(folderOf(folder));
    const name = nameOf(folder);
    let role = parent && !isNeverListed(name) && name !== '.ouroboros' ? roleOfFolder(name, parent) : null;
    if (role && depthOf(folder) >= LIMITS.folderDepth) {
      this.notices.tooDeep(folder);
      role = null;
    }
    this.#folders.set(folder, role);
    return role;
  }
}
