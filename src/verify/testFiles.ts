import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { decodeText } from '../text/decode';
import { Listing } from '../workspace/files/Listing';
import type { ReportedTest } from './runners/runner';
import { allTagsIn } from './tags';

const TEST_FOLDER =
  /(^|\/)(_*(tests?|specs?|mocks|snapshots|fixtures)_*|e2e|cypress|testdata|[^/]+[._-]tests?|test[-_]?(utils?|helpers?|support))\//i;
const TEST_NAME =
  /[._-](test|spec|cy)s?\.\w+(\.snap)?$|^tests?([_-].+)?\.\w+$|^conftest\.py$|[a-z\d](Tests?|Spec|IT)\.(java|kt|scala|cs|swift|php)$/;
const TEST_SETTINGS =
  /^((vitest|jest|playwright)\.(config|setup|workspace)\.\w+|\.mocharc.*|setupTests\.\w+|pytest\.ini)$/;
const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|scala|groovy|rb|php|exs|dart|cs|fs|swift|c|cc|cpp|cxx)$/;

/** Tests, and what only they use: fixtures, snapshots and the runner's settings. */
export function isTestFile(path: string): boolean {
  const name = posix.basename(path);
  return TEST_FOLDER.test(path) || TEST_NAME.test(name) || TEST_SETTINGS.test(name);
}

/** A line that holds a tag. */
export interface TagPlace {
  file: string;
  line: number;
  text: string;
}

/** The tests in a project's source, as far as they can be found without running anything. */
export class TestSources {
  private readonly texts = new Map<string, string[]>();
  private places: Promise<Map<string, TagPlace[]>> | undefined;

  constructor(private readonly root: string) {}

  async placesOf(tag: string | undefined): Promise<TagPlace[]> {
    return tag === undefined ? [] : ((await (this.places ??= this.findTags())).get(tag) ?? []);
  }

  /** Whether a file, or a folder's own files, hold the tag. */
  async holds(path: string, tag: string): Promise<boolean> {
    const isHere = ({ file }: TagPlace) => file === path || posix.dirname(file) === (path || '.');
    return (
      (await this.placesOf(tag)).some(isHere) || (await this.linesOf(path)).some((line) => line.includes(tag))
    );
  }

  /** Where a reported test is written. Few runners say. */
  async locate({ title, file, line }: ReportedTest, tag: string | undefined): Promise<TagPlace | undefined> {
    // Runners add a test's parameters to its name.
    const written = /^\w+(?=[[(])/.exec(title)?.[0] ?? title;
    const inFile = (file ? await this.linesOf(file) : []).map((text, at) => ({
      file: file ?? '',
      line: at + 1,
      text,
    }));
    const candidates = inFile.length > 0 ? inFile.slice((line ?? 1) - 1) : await this.placesOf(tag);
    return (
      candidates.find(({ text }) => text.includes(written)) ??
      candidates.find(({ text }) => tag !== undefined && text.includes(tag)) ??
      candidates[0]
    );
  }

  /** Changes when one of the files does. */
  async hashOf(files: readonly string[]): Promise<string> {
    const hash = createHash('sha256');
    for (const file of [...new Set(files)].toSorted()) hash.update(JSON.stringify(await this.linesOf(file)));
    return hash.digest('hex').slice(0, 16);
  }

  private async findTags(): Promise<Map<string, TagPlace[]>> {
    const places = new Map<string, TagPlace[]>();
    const { paths } = await Listing.of(this.root, { trusted: false });
    // Rust keeps tests beside the code.
    for (const file of paths.filter(
      (path) => CODE.test(path) && (isTestFile(path) || path.endsWith('.rs')),
    )) {
      for (const [at, text] of (await this.read(file)).entries()) {
        for (const tag of allTagsIn(text))
          places.set(tag, [...(places.get(tag) ?? []), { file, line: at + 1, text }]);
      }
    }
    return places;
  }

  private async linesOf(file: string): Promise<string[]> {
    const lines = this.texts.get(file) ?? (await this.read(file));
    this.texts.set(file, lines);
    return lines;
  }

  private read(file: string): Promise<string[]> {
    return readFile(join(this.root, file)).then(
      (bytes) => decodeText(bytes).split('\n'),
      () => [],
    );
  }
}
