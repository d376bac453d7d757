import { groupBy, type Clue } from '../facts/Clue';
import type { Listing, Source } from '../files/Listing';
import { depthOf, foldersAbove, nameOf } from '../files/paths';
import { LIMITS } from '../limits';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { codeLines } from './codeLines';
import { LOGIN_SIGNALS } from './loginSignals';
import type { Signal } from './Signal';
import { PRODUCT_SIGNALS, TEST_SIGNALS } from './stackSignals';

const ABOUT_LOGIN =
  /auth(?!or(?!i[sz]))|log[-_]?in|sign[-_]?in(?!g)|session|jwt|security|passport|oidc|saml|\bsso\b|identity|guard|firebase/i;
const WIRING =
  /^(main|app|application|server|program|startup|settings|config|base|common|db|database|storage?|store|deps|dependencies|extensions|router|routes|users?|accounts?|tokens?|middlewares?|devise|configure|(base|application)_controller|controller_helpers?)\.|(App|View|Config|Configuration|Extensions|Database|Middleware)\.|(^|[-_.])(db|database|sqlite|users?|middleware)[-_.]/;
const WIRING_FOLDER = /(^|\/)(settings|config|initializers|middlewares?|db|database)\//i;

/** A project this small is read whole. */
const SMALL_PROJECT = 250;
const TESTS_PER_LANGUAGE = 24;
const CONTEXT_LINES = 5;

function promiseOf({ path }: Source): number {
  const name = nameOf(path);
  const wiring = WIRING.test(name) || WIRING.test(name.toLowerCase()) ? 3 : WIRING_FOLDER.test(path) ? 1 : 0;
  return (ABOUT_LOGIN.test(name) ? 4 : ABOUT_LOGIN.test(path) ? 2 : 0) + wiring;
}

/** Evenly spaced, so that every part of a large project is looked at. */
const sampleOf = <T>(items: T[], size: number) =>
  items.filter((_, index) => index % Math.ceil(items.length / size) === 0);

/** Finds what only the code shows. The most promising files are read, up to a limit. */
export async function readCode(
  listing: Listing,
  sources: readonly Source[],
  stated: Clue[],
  pause: Pause,
): Promise<Clue[]> {
  const product = sources.filter(({ role }) => role === 'product');
  const ranked: { source: Source; rank: number }[] = [];
  await forEachPaced(product, pause, (source) => {
    if (!signalsFor(source).length) return;
    const promise = promiseOf(source);
    if (promise > 0 || product.length <= SMALL_PROJECT)
      ranked.push({ source, rank: promise - depthOf(source.path) / 4 });
  });
  if (ranked.sort((a, b) => b.rank - a.rank).length > LIMITS.codeFiles) {
    listing.notices.add({
      message: `Login and database code was looked for in the ${LIMITS.codeFiles} likeliest of ${ranked.length} files.`,
    });
  }
  await pause();
  const tests = groupBy(
    sources.filter(({ role, language }) => role === 'test' || (language === 'rust' && role === 'product')),
    ({ language }) => language,
  );
  const chosen = new Set([
    ...ranked.slice(0, LIMITS.codeFiles).map(({ source }) => source),
    ...[...tests.values()]
      .flatMap((files) => sampleOf(files, TESTS_PER_LANGUAGE))
      .filter((source) => signalsFor(source).length),
  ]);

  const packages = new Set(
    stated.filter(({ kind }) => kind === 'package' || kind === 'language').map(({ folder }) => folder),
  );
  const clues: Clue[] = [];
  const doubtful = new Set(stated.filter(({ ifImported }) => ifImported));
  for await (const [source, file] of loadAhead([...chosen], pause, ({ path }) => listing.read(path))) {
    if (!file) continue;
    const folder = [...foldersAbove(source.path)].find((holder) => packages.has(holder)) ?? '';
    const lines = await codeLines(file, pause);
    for (const clue of source.role === 'product' ? doubtful : []) {
      if (clue.folder === folder && imports(lines, clue.ifImported ?? '') && doubtful.delete(clue))
        clues.push(clue);
    }
    for (const { signal, line } of await sightings(source.path, lines, signalsFor(source), pause)) {
      const weight = signal.weight + (signal.kind === 'auth' && ABOUT_LOGIN.test(source.path) ? 0.5 : 0);
      clues.push({
        kind: signal.kind,
        value: signal.value,
        support: 'implied',
        weight,
        folder,
        evidence: file.cite(line),
      });
    }
  }
  return clues;
}

const imports = (lines: string[], name: string) =>
  lines.some(
    (line) =>
      line.includes(name) && /^(?!import type).*(?:from |require\()["']([^"']+)["']/.exec(line)?.[1] === name,
  );

const signalLists = new Map<string, Signal[]>();

function signalsFor({ language, role }: Source): Signal[] {
  const key = `${language} ${role}`;
  const known = signalLists.get(key);
  if (known) return known;
  const all =
    role === 'test'
      ? TEST_SIGNALS
      : [...LOGIN_SIGNALS, ...PRODUCT_SIGNALS, ...(language === 'rust' ? TEST_SIGNALS : [])];
  const own = all.filter((signal) => signal.in.split(' ').includes(language));
  signalLists.set(key, own);
  return own;
}

/** The first line of code that shows each signal. */
async function sightings(
  path: string,
  lines: string[],
  signals: Signal[],
  pause: Pause,
): Promise<{ signal: Signal; line: number }[]> {
  const found = [];
  for (const signal of signals) {
    await pause();
    const index = lines.findIndex((text, at) => {
      if (text.length < 8 || !signal.line.test(text)) return false;
      const around = (reach: number) =>
        [path, ...lines.slice(Math.max(0, at - reach), at + reach + 1)].join('\n');
      return (
        (signal.near?.test(around(2 * CONTEXT_LINES)) ?? true) && !signal.unless?.test(around(CONTEXT_LINES))
      );
    });
    if (index >= 0) found.push({ signal, line: index + 1 });
  }
  return found;
}
