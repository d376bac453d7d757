import { oneLine } from '../../text/phrases';
import { citedFact, type CitedFact } from '../citedFact';
import type { Staleness } from '../files/staleness';
import { entryFinder } from '../items';
import type { Seed } from '../schema';
import { traceOf } from '../traceOf';
import { code, inline } from './markdown';

/** What a seed says of the code, as lines of Markdown in which nothing is said twice. */
export interface CodeOutline {
  /** How it works today, each at the place where its code stands now. */
  facts: { line: string; isProposal: boolean }[];
  /** Files to read that no fact cites, and the stack. */
  background: string[];
  /** The files to change, in the seed's order. */
  places: string[];
}

export const markedStale = (line: string) => `**Stale:** ${line}`;

export function codeOutlineOf(seed: Seed, staleness?: Staleness): CodeOutline {
  const { citations = [], goneFiles = [] } = staleness ?? {};
  const placeNow = new Map(citations.map(({ item, now }) => [item.text, now]));
  const isStale = (text: string) => placeNow.has(text) && !placeNow.get(text);
  const entryOf = entryFinder(seed);
  const { context_references, existing_patterns, existing_dependencies } = seed.brownfield_context;
  const patterns = [...new Set(existing_patterns)].map((text) => {
    const { sentence, place } = citedFact(text);
    const [now, cited] = [placeNow.get(text), entryOf('fact', text)?.evidence];
    return { text, sentence, place: now?.quote ? now : (place ?? (cited?.quote ? cited : undefined)) };
  });
  // In a seed of ours these repeat the patterns, and a pattern that was deleted must stay deleted.
  const answered = (traceOf(seed) ? [] : (seed.repo_facts ?? []))
    .filter(({ answer }) => !patterns.some(({ sentence }) => sentence === answer))
    .map(({ question, answer, evidence: [first = ''] }) => ({
      text: answer,
      sentence: `${question} ${answer}`,
      place: citedFact(first).place,
    }));
  const facts = [...patterns, ...answered].filter(({ sentence }) => sentence.trim() !== '');

  const said = new Set(
    [...facts.flatMap(({ text, sentence }) => [text, sentence]), ...existing_dependencies].map(gist),
  );
  const cited = new Set(facts.map(({ place }) => place?.file));
  const files = filesOf(context_references, said);
  // Whoever builds has the project, and can see what the scan saw.
  const stack = existing_dependencies.filter(
    (text) => entryOf('fact', text)?.source !== 'code' && !isStale(text),
  );
  return {
    facts: facts.map((fact) => ({
      line: isStale(fact.text) ? markedStale(factLine(fact)) : factLine(fact),
      isProposal: entryOf('fact', fact.text)?.proposal === true,
    })),
    background: [
      ...files
        .filter(
          ({ path, changes, notes }) =>
            !changes && !goneFiles.includes(path) && (notes.size > 0 || !cited.has(path)),
        )
        .map(fileLine),
      ...(stack.length > 0 ? [stackLine(stack)] : []),
      ...existing_dependencies.filter(isStale).map((text) => markedStale(inline(text))),
      ...goneFiles.map((path) => markedStale(`${code(path)} is gone`)),
    ],
    places: files
      .filter(({ changes }) => changes)
      .map((file) => (file.notes.size > 0 ? fileLine(file) : `Change ${code(file.path)}`)),
  };
}

function factLine({ sentence, place }: CitedFact): string {
  return place ? `${inline(sentence)} (${code(`${place.file}:${place.line}`)})` : inline(sentence);
}

/** What two wordings of one sentence have in common. */
export function gist(text: string): string {
  return oneLine(text).toLowerCase().replace(/\.$/, '');
}

interface MentionedFile {
  path: string;
  changes: boolean;
  notes: Set<string>;
}

/** Each file once, with the parts of its summaries that no fact has said. */
function filesOf(
  references: Seed['brownfield_context']['context_references'],
  said: Set<string>,
): MentionedFile[] {
  const files = new Map<string, MentionedFile>();
  for (const { path, role, summary } of references) {
    const file = files.get(path) ?? { path, changes: false, notes: new Set() };
    files.set(path, file);
    file.changes ||= role === 'primary';
    const parts = said.has(gist(summary)) ? [] : summary.split('; ');
    for (const part of parts) if (part.trim() !== '' && !said.has(gist(part))) file.notes.add(part);
  }
  return [...files.values()];
}

function fileLine({ path, notes }: MentionedFile): string {
  return notes.size > 0 ? `${code(path)}: ${inline([...notes].join('; '))}` : code(path);
}

/** Ours say what they are ("Framework: Express"), and the reference's are bare names. */
function stackLine(stack: string[]): string {
  const labelOf = (text = '') => /^[^:]+: /.exec(text)?.[0];
  const parts = stack.map((text, index) => {
    const label = labelOf(text);
    return label && label === labelOf(stack[index - 1]) ? `, ${text.slice(label.length)}` : `; ${text}`;
  });
  const line = inline(parts.join('').slice(2));
  return stack[0]?.includes(': ') ? line : `Depends on ${line}`;
}
