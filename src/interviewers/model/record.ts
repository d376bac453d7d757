import { type Entry, isProjectRule } from '../../interview/ledger/entry';
import type { Round } from '../../interview/log/events';
import { type Interview, projectTypeOf } from '../../interview/log/state';
import { fenced } from '../../llm/fence';
import { estimateTokens } from '../../llm/tokens';
import { oneLine, shorten } from '../../text/phrases';
import type { Dossier } from './dossier';
import { squeeze } from './squeeze';

/** Of a condensed ledger's room, the share in which the first rounds stay word for word. */
const FOUNDATION_SHARE = 0.3;
const NO_CODE: Dossier = { overview: '', code: '', findings: '', laterFindings: '' };

/**
 * The interview as a model reads it, in the parts of a Message. Each round only adds a part, so a server
 * can reuse all that it read before. Whatever varies from call to call belongs in `request`, the last part.
 */
export function recordOf(
  state: Interview,
  request: string,
  { overview, code, findings, laterFindings } = NO_CODE,
) {
  return (room: number): string[] => {
    const head = headOf(state, room / 3);
    const rounds = roundsOf(state, (entry) => lineOf(entry, entry.text), true);
    const fitting = [
      [head + overview, code + findings, ...rounds, laterFindings + request],
      [head, findings, ...rounds, laterFindings + request],
      [head, ...rounds, request],
    ].find((parts) => estimateTokens(parts.join('')) <= room);
    return (fitting ?? [head, ...condensed(state, room - estimateTokens(head + request)), request]).filter(
      Boolean,
    );
  };
}

export function headOf(state: Interview, tokens: number): string {
  const { idea, parent } = state.header;
  const [text = ''] = squeeze([state.summary ?? idea], tokens);
  return [
    projectTypeOf(state) === 'brownfield' ? 'The work changes existing code.\n' : 'The project is new.\n',
    parent
      ? `It revises a specification. Ask only about the new need.\n${fenced('earlier goal', parent.goal)}\n`
      : '',
    `Idea: ${text}\n`,
  ].join('');
}

/** The ledger alone, within a number of tokens. */
export function ledgerOf(state: Interview, tokens: number): string {
  const whole = roundsOf(state, (entry) => lineOf(entry, entry.text), false).join('');
  return estimateTokens(whole) <= tokens ? whole : condensed(state, tokens).join('');
}

/** Every entry keeps its line. The first rounds, on which the rest was built, and the newest stay whole. */
function condensed(state: Interview, room: number): string[] {
  const tokens = room - estimateTokens(roundsOf(state, (entry) => lineOf(entry, ''), false).join(''));
  const newest = state.rounds.at(-1)?.number;
  const firstThenNewest = [
    ...state.ledger.filter(({ round, inherited }) => round === 1 && !inherited),
    ...state.ledger.filter(({ round }) => round === newest),
    ...state.ledger,
  ];
  const whole = new Set<Entry>();
  let used = 0;
  for (const entry of new Set(firstThenNewest)) {
    const size = estimateTokens(entry.text);
    if (used + size > tokens * FOUNDATION_SHARE) continue;
    whole.add(entry);
    used += size;
  }
  const rest = state.ledger.filter((entry) => !whole.has(entry));
  const short = squeeze(
    rest.map((entry) => entry.text),
    tokens - used,
  );
  return roundsOf(state, (entry) => lineOf(entry, short[rest.indexOf(entry)] ?? entry.text), false);
}

function lineOf(entry: Entry, text: string): string {
  const kind = isProjectRule(entry) ? `project rule from ${entry.evidence?.file ?? ''}` : entry.kind;
  return `${entry.id} ${kind}: ${oneLine(text)}`;
}

function roundsOf(state: Interview, line: (entry: Entry) => string, withQuestions: boolean): string[] {
  const lines = (entries: Entry[]) => {
    // What came from a file or the web is data, even once the user has confirmed it.
    const isTyped = (entry: Entry) => entry.source === 'user' && !entry.inherited && !entry.evidence;
    const found = entries.filter((entry) => !isTyped(entry)).map(line);
    const fence = found.length > 0 ? [fenced('found', found.join('\n'))] : [];
    return [...entries.filter(isTyped).map(line), ...fence].map((text) => `${text}\n`).join('');
  };
  const belongsTo = (round: Round) => (entry: Entry) => !entry.inherited && entry.round === round.number;
  const beforehand = state.ledger.filter((entry) => !state.rounds.some((round) => belongsTo(round)(entry)));
  const rounds = state.rounds.map(
    (round) => (withQuestions ? heading(round) : '') + lines(state.ledger.filter(belongsTo(round))),
  );
  return [`\nLedger:\n${lines(beforehand)}`, ...rounds].filter((part) => part !== '');
}

function heading({ number, question, outcome, reasons, waived, passedOver = [] }: Round): string {
  if (number === 0) return '';
  const how = outcome === 'open' ? ' (not answered)' : waived ? ' (the user waived this question)' : '';
  return [
    `\nAsked: ${oneLine(question)}${how}\n`,
    outcome === 'answered' && passedOver.length > 0
      ? `${waived ? 'Waived with it' : 'Not picked, unless reworded or left to the builder below'}: ${passedOver.join(' | ')}\n`
      : '',
    reasons.length > 0 ? `User's reasons: ${shorten(reasons.join(' '), 600)}\n` : '',
  ].join('');
}
