import { realpath } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { languageOf } from '../catalogue/languages';
import { LIMITS } from '../limits';
import { Notices } from '../Notices';
import { forEachPaced, pace, type Pause } from '../pace';
import type { WorkspaceOptions } from '../port';
import { gitFiles } from './gitFiles';
import { depthOf, folderOf, foldersAbove, nameOf } from './paths';
import { readFile, skippedBy, type Skipped } from './readFile';
import { isNeverListed, ROOT_ROLE, roleOfFolder, roleOfSource, type FolderRole, type Role } from './roles';
import { isEnvTemplate, isSecretFile } from './secrets';
import { TextFile } from './TextFile';

export interface Source {
  path: string;
  language: string;
  role: Role;
}

/** The files that may be read, and the only way to read them. */
export class Listing {
  readonly paths: string[] = [];
  /** The paths outside examples, fixtures and vendored code. */
  readonly notAside: string[] = [];
  /** Source files that are not set aside. */
  readonly sources: Source[] = [];
  readonly notices = new Notices();
  /** Earlier seeds are kept apart, because they say nothing about the code. */
  readonly seeds: string[] = [];
  #submodules = new Set<string>();
  readonly #known = new Set<string>();
  readonly #folders = new Map<string, FolderRole | undefined>([['', ROOT_ROLE]]);

  private constructor(private readonly root: string) {}

  static async of(folder: string, options: WorkspaceOptions, signal?: AbortSignal): Promise<Listing> {
    const pause = pace(signal);
    const listing = new Listing(await realpath(folder).catch(() => folder));
    const found = await listing.#find(options.trusted, pause, signal);
    if (found.length > LIMITS.files) {
      found.length = LIMITS.files;
      listing.notices.add({
        message: `Only the first ${LIMITS.files} files were listed. Exclude the folders that do not matter.`,
      });
    }
    const excluded = options.exclude?.length
      ? (await import('./walkFiles')).ignoreRules(options.exclude)
      : undefined;
    await forEachPaced(found, pause, (path) => {
      if (!excluded?.ignores(path)) listing.#add(path);
    });
    return listing;
  }

  has(path: string): boolean {
    return this.#known.has(path);
  }

  isInSubmodule(path: string): boolean {
    return (
      this.#submodules.size > 0 && [...foldersAbove(path)].some((folder) => this.#submodules.has(folder))
    );
  }

  manifestRole(path: string): Role {
    return this.#roleOf(folderOf(path))?.manifest ?? 'aside';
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
    return new TextFile(path, namesOnly ? text.replace(/^((?:export )?\w+(?= ?=))?.*/gm, '$1') : text);
  }

  async #resolve(path: string): Promise<string | Skipped> {
    if (!this.has(path) || isSecretFile(path)) return { because: '' };
    try {
      const target = relative(this.root, await realpath(join(this.root, path))).replaceAll(sep, '/');
      const allowed = this.has(target) || target.normalize().toLowerCase() === path.normalize().toLowerCase();
      return allowed && !isSecretFile(target)
        ? target
        : { because: 'it links to a file that is private or outside the workspace' };
    } catch (error) {
      return skippedBy(error);
    }
  }

  async #find(trusted: boolean, pause: Pause, signal?: AbortSignal): Promise<string[]> {
    const walk = async (start: string) =>
      (await import('./walkFiles')).walkFiles(this.root, start, pause, this.notices);
    const modules = await readFile(join(this.root, '.gitmodules'));
    if (typeof modules === 'string')
      this.#submodules = new Set(modules.match(/(?<=^[ \t]{0,8}path ?= ?)\S.*/gm));
    const listed = trusted ? await gitFiles(this.root, signal) : undefined;
    await pause();
    // An empty list may only mean that an outer repository ignores this folder.
    if (!listed?.length) return walk('');

    const isRepository = (path: string) => path.endsWith('/') || this.#submodules.has(path);
    let files = listed.filter((path) => !isRepository(path));
    for (const nested of listed.filter(isRepository).map((path) => path.replace(/\/$/, ''))) {
      const isRealFolder =
        (await realpath(join(this.root, nested)).catch(() => '')) === join(this.root, nested);
      if (isRealFolder && this.#roleOf(nested)) files = files.concat(await walk(nested));
    }
    return files;
  }

  #add(path: string): void {
    if (this.#known.has(path)) return;
    const folder = this.#roleOf(folderOf(path));
    if (folder) this.paths.push(path);
    else if (/^\.ouroboros\/seeds\/[^/]+(?<!\.draft)\.ya?ml$/.test(path)) this.seeds.push(path);
    else return;
    this.#known.add(path);
    if (!folder || folder.source === 'aside') return;
    this.notAside.push(path);
    const language = languageOf(path);
    if (!language) return;
    const role = roleOfSource(nameOf(path), folder);
    if (role !== 'aside') this.sources.push({ path, language, role });
  }

  /** Undefined for a folder that is not listed. */
  #roleOf(folder: string): FolderRole | undefined {
    const known = this.#folders.get(folder);
    if (known || this.#folders.has(folder)) return known;
    const parent = this.#roleOf(folderOf(folder));
    const name = nameOf(folder);
    let role =
      parent && !isNeverListed(name) && name !== '.ouroboros' ? roleOfFolder(name, parent) : undefined;
    if (role && folder.length > 2 * LIMITS.folderDepth && depthOf(folder) >= LIMITS.folderDepth) {
      this.notices.leftOut(folder, { because: `it is more than ${LIMITS.folderDepth} folders deep` });
      role = undefined;
    }
    this.#folders.set(folder, role);
    return role;
  }
}
