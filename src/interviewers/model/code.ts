import * as z from 'zod';
import { usableFacts } from '../../interview/ledger/routes';
import { fenced } from '../../llm/fence';
import { shorten } from '../../text/phrases';
import type { Place } from '../../workspace/survey';
import type { Turn } from '../port';
import { line } from './shapes';

const PLACES = 4;
const LINES = 8;
const LINE_LENGTH = 120;
const UNCONFIRMED_FACTS = 8;

/** The engine checks each against the workspace. */
export const Citation = z.object({ file: line(120), line: z.number().catch(1), quote: line(120) });

/** The code that bears on the idea. It stays the same through an interview, so it goes before the ledger. */
export async function codeForIdea(turn: Turn, places = PLACES): Promise<string> {
  const { state } = turn;
  const guesses = usableFacts(state)
    .filter((fact) => fact.confidence === 'inferred' && fact.kind !== 'package')
    .slice(0, UNCONFIRMED_FACTS)
    .map((fact) => `${fact.kind} ${fact.label}`);
  return codeBlock([
    ...(guesses.length > 0 ? [`Seems to use: ${guesses.join(', ')}`] : []),
    ...(await excerpts(turn, state.survey?.places.slice(0, places) ?? [])),
  ]);
}

/** What a search for `query` adds to the idea's code. */
export async function furtherCode(turn: Turn, query: string, places = PLACES): Promise<string> {
  const { state, workspace, signal } = turn;
  if (state.survey?.projectType !== 'brownfield' || query === '') return '';
  const shown = state.survey.places.slice(0, places);
  const found = await workspace.findRelevant(query, { limit: 2, signal });
  const fresh = found.filter(
    (place) => !shown.some(({ file, line }) => file === place.file && line === place.line),
  );
  return codeBlock(await excerpts(turn, fresh.slice(0, 1)));
}

function codeBlock(pieces: string[]): string {
  const text = pieces.filter(Boolean).join('\n');
  return text && `${fenced('workspace', text)}\n`;
}

function excerpts({ workspace }: Turn, places: Place[]): Promise<string[]> {
  return Promise.all(
    places.map(async (place) => {
      const lines = (await workspace.excerpt(place, LINES))?.split('\n') ?? [];
      const code = lines.map((text) => shorten(text, LINE_LENGTH)).filter(Boolean);
      return code.length > 0 ? [`${place.file}, from line ${place.line}:`, ...code].join('\n') : '';
    }),
  );
}
