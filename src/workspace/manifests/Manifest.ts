import { shownBy, technologyOf } from '../catalogue/technologies';
import type { Ecosystem } from '../catalogue/Technology';
import { doubted, type Clue, type Support } from '../facts/Clue';
import type { Listing } from '../files/Listing';
import type { TextFile } from '../files/TextFile';
import { type Format, parse } from '../formats/parse';
import type { Tree } from '../formats/Tree';
import { LIMITS } from '../limits';
import type { Pause } from '../pace';
import type { Fact } from '../survey';
import { faultIn, type Syntax } from './syntax';

/** `optional` is an extra or a peer; `dev` is anything that does not ship. */
export type Scope = 'main' | 'optional' | 'dev';

interface At {
  line: number;
  /** What to look for on a very long line. */
  key?: string;
}

export type Reader = (manifest: Manifest) => void | Promise<void>;

/** The first version in a range or a tag: `>=3.11,<4` and `3.11-slim` both give "3.11". */
export function versionIn(text: string | undefined): string | undefined {
  return text
    ?.slice(0, 100)
    .replace(/(<=?|!=)\s*[\d.*]+|\$\{?\(?[\w.-]+/g, '')
    .match(/\d+(\.\d+){0,3}/)?.[0];
}

const isRange = (text = '') => /[>^~*]|\|\||from:/.test(text);

const MOST_FINDINGS = 200;

/** A file being read, and what its reader has found in it. */
export class Manifest {
  readonly clues: Clue[] = [];
  /** Set when the file shows that its folder is no part of the product, such as a docs site. */
  isAside = false;
  #isSuspect = false;

  constructor(
    readonly file: TextFile,
    readonly folder: string,
    readonly listing: Listing,
    readonly pause: Pause,
  ) {}

  parse(format: Format): Promise<Tree> {
    return parse(format, this.file, this.pause);
  }

  /** For a file that no parser reads. If it looks broken, that gives a notice, and nothing in it is exact. */
  async checkSyntax(syntax?: Syntax): Promise<void> {
    const { file, listing, pause } = this;
    const fault = await faultIn(file, syntax, pause);
    if (!fault) return;
    this.#isSuspect = true;
    const message = `${file.path} may be misread, because ${fault.cause}.`;
    listing.notices.add({ message, file: file.path, line: fault.line });
  }

  /** Visits the lines without their comments. */
  async eachLine(style: keyof typeof COMMENTS, visit: (text: string, at: At) => void): Promise<void> {
    const code = this.file.text.replace(COMMENTS[style], (found) =>
      /^["']/.test(found) ? found : found.replace(/[^\n]+/g, ''),
    );
    for (const [index, text] of code.split('\n').entries()) {
      if (index % 32 === 0) await this.pause();
      if (text.trim() !== '') visit(text.slice(0, LIMITS.lineLength).trimEnd(), { line: index + 1 });
    }
  }

  /** Without `at`, the file's presence is the evidence. */
  add(support: Support, kind: Fact['kind'], value: string, at?: At, more: Partial<Clue> = {}): void {
    if (this.clues.length >= MOST_FINDINGS && this.clues.some((seen) => seen.value === value)) return;
    const evidence = at ? this.file.cite(at.line, at.key) : { file: this.file.path, line: 1, quote: '' };
    const clue = { kind, value, support, folder: this.folder, evidence, ...more };
    this.clues.push(this.#isSuspect ? doubted(clue) : clue);
  }

  /** For the manifests of a language that has one runtime and one package manager. */
  toolchain(language: string, packageManager: string, at?: At): void {
    this.add('stated', 'language', language, at);
    this.add('assumed', 'runtime', language, at);
    this.add('stated', 'packageManager', packageManager, at);
  }

  runtime(
    value: string,
    at: (At & { text?: string }) | undefined,
    range = at?.text,
    support: Support = 'stated',
  ): void {
    const version = versionIn(range);
    if (at && version) this.add(support, 'runtime', value, at, { version, atLeast: isRange(range) });
  }

  package(at: (At & { text?: string }) | undefined, name = at?.text): void {
    if (at && name && name.length <= 200) this.add('stated', 'package', name, at);
  }

  /** A name that may stand for a technology of one kind: an adapter, an image, a tool. */
  names(
    support: Support,
    kind: Fact['kind'],
    ecosystem: Ecosystem,
    name: string,
    at: At,
    range?: string,
  ): void {
    for (const shown of shownBy(ecosystem, name)) {
      if (shown.kind === kind) this.add(support, kind, shown.value, at, { version: versionIn(range) });
    }
  }

  dependsOn(ecosystem: Ecosystem, name: string, at: At, scope: Scope = 'main', range?: string): void {
    for (const shown of shownBy(ecosystem, name)) {
      const { kind, value } = shown;
      const technology = technologyOf(shown);
      // A driver's version is not the database's, and a plug-in's is not its host's.
      const isItself = technology?.[ecosystem]?.split(' ')[0] === name.toLowerCase();
      const version =
        isItself && (kind === 'framework' || kind === 'testRunner') ? versionIn(range) : undefined;
      const more = { version, atLeast: isRange(range), weight: isItself ? 1 : 0 };
      const compiled = technology?.compiled;
      if (kind === 'testRunner' || scope === 'main') this.add('stated', kind, value, at, more);
      // A Python extra named after a framework is an adapter for it.
      else if (scope === 'optional' && ecosystem === 'pypi' && kind === 'framework') continue;
      else if (scope === 'optional') this.add('implied', kind, value, at, more);
      else if (compiled === true) this.add('implied', kind, value, at, more);
      else if (compiled) this.add('stated', kind, value, at, { ...more, needs: compiled });
      else if (ecosystem === 'npm') this.add('implied', kind, value, at, { ...more, ifImported: name });
    }
  }
}

// Strings come first in each pattern, so that a `#` or `//` inside one starts no comment.
const STRING = String.raw`"[^"\n]{0,400}"|'[^'\n]{0,400}'`;
const COMMENTS = {
  hash: new RegExp(
    String.raw`${STRING}|^=begin[^]*?(?:^=end|$(?![^]))|#\[\[[^]*?(?:\]\]|$(?![^]))|(?<!\S)#.*`,
    'gm',
  ),
  slash: new RegExp(String.raw`${STRING}|/\*[^]*?(?:\*/|$(?![^]))|//.*`, 'gm'),
};
