import { counted, listed } from '../../text/phrases';
import { codeLines } from '../code/codeLines';
import type { Source } from '../files/Listing';
import { maskedLines } from '../files/maskedLines';
import { folderOf, nameOf } from '../files/paths';
import { beforeSecret } from '../files/secrets';
import type { TextFile } from '../files/TextFile';
import { LIMITS } from '../limits';
import { forEachPaced, type Pause } from '../pace';
import type { Place } from '../survey';
import { declarationsIn } from './declarations';
import { fieldsAt } from './fields';
import type { Query, RankedFile } from './rankFiles';
import type { Match } from './ranking';
import { sumOver } from './TermCounter';

const MOST_MATCHES = 40;
const MOST_LINES_CHECKED = 6;
const WORDS_IN_REASON = 3;
const IMPORTING = /^\s*(?:import|from|use|using|package|#include)\b/;

export interface FilePlaces {
  /** Its declarations that match. */
  matches: Match[];
  /** The file itself, at its most telling line, for when no declaration matches. */
  whole: Place;
}

/** Where in a file to point, and why. Undefined if it matched only inside a secret. `spell` turns a term into a word. */
export async function placesIn(
  { source, commits }: RankedFile,
  file: TextFile,
  query: Query & { spell: (term: string) => string },
  pause: Pause,
): Promise<FilePlaces | undefined> {
  const weightOf = (term: string) => query.terms.get(term) ?? 0;
  const among = (text: string) => [...query.counter.count(text).keys()];
  const lines = await tellingLines(file, query, pause);
  const found = new Set([...among(source.path), ...lines.flatMap(({ text }) => among(text))]);
  const seen = [...query.terms.keys()].filter((term) => found.has(term));
  const quoted = (term: string) => `"${query.spell(term)}"`;
  const words = seen.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, WORDS_IN_REASON);
  const [topic] = [...commits].sort(([a, m], [b, n]) => weightOf(b) - weightOf(a) || n - m);
  const why = [
    words.length > 0 && `matches ${listed(words.map(quoted))}`,
    topic && `changed in ${counted(topic[1], 'commit')} on ${quoted(topic[0])}`,
  ]
    .filter(Boolean)
    .join('; ');
  if (why === '') return undefined;

  const evidence = lines[0] ? file.cite(lines[0].line) : { file: file.path, line: 1, quote: '' };
  const matches = await matchingDeclarations(source, file, among, pause);
  return {
    matches: matches.map((match) => ({ ...match, place: { ...match.place, why } })),
    whole: { kind: source.role === 'test' ? 'test' : 'file', name: nameOf(file.path), why, ...evidence },
  };
}

/** The lines that hold the most of the query, each for a different set of terms, as they may be shown. */
async function tellingLines(file: TextFile, { terms, counter }: Query, pause: Pause) {
  const best = new Map<string, { line: number; score: number }>();
  await forEachPaced(file.lines, pause, (text, index) => {
    const counts = counter.count(text.slice(0, LIMITS.lineLength));
    if (counts.size === 0) return;
    const score = sumOver(counts, (term) => terms.get(term) ?? 0) * (IMPORTING.test(text) ? 0.1 : 1);
    const key = [...counts.keys()].sort().join();
    if (score > (best.get(key)?.score ?? 0)) best.set(key, { line: index + 1, score });
  });
  const masked = maskedLines(file);
  return [...best.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_LINES_CHECKED)
    .map(({ line }) => ({ line, text: masked(line) }))
    .filter(({ text }) => counter.count(text).size > 0);
}

async function matchingDeclarations(
  source: Source,
  file: TextFile,
  among: (text: string) => string[],
  pause: Pause,
): Promise<Match[]> {
  const lines = await codeLines(file, pause);
  const inFileName = among(nameOf(source.path).replace(/\.\w+$/, ''));
  const inPath = [...inFileName, ...among(folderOf(source.path))];
  const matches: Match[] = [];
  for (const { kind, name, index } of await declarationsIn(source, lines, pause)) {
    await pause();
    const isData = kind === 'model' || kind === 'table' || kind === 'type';
    const fields = isData ? fieldsAt(lines, index, source.language) : [];
    // A route such as `/:id` takes its meaning from its file.
    const inName = kind === 'route' ? [...among(name.replace(/^[A-Z]+ /, '')), ...inFileName] : among(name);
    const inFields = among(fields.map((field) => field.name).join(' '));
    if (inName.length + inFields.length === 0) continue;
    const place = {
      kind,
      name: beforeSecret(name),
      ...(fields.length > 0 && { fields }),
      ...file.cite(index + 1),
    };
    if (matches.push({ place, inName, inFields, inPath }) >= MOST_MATCHES) break;
  }
  return matches;
}
