import { type Trace, TRACE_FORMAT, type TraceEntry, type TraceRound } from '../../seed/trace';
import type { Surface } from '../../session/reply';
import type { Entry } from '../ledger/entry';
import type { Round } from '../log/events';
import type { Interview } from '../log/state';

const actorOn = (surface: Surface) => (surface === 'mcp' ? 'agent' : 'person');

/** `statedAs` gives an entry's exact text in the seed. A revision's rounds are numbered on from its parent's. */
export function traceFor(
  state: Interview,
  entries: readonly Entry[],
  statedAs: (entry: Entry) => string,
  approvedOn: Surface | undefined,
  parent: Trace | undefined,
): Trace {
  const { score, header } = state;
  const offset = header.parent ? header.parent.lastRound + 1 : 0;
  const standingWords = withoutWithdrawn(state);
  const traced = entries.map((entry): TraceEntry => {
    const old = entry.inherited ? parent?.entries.find(({ id }) => id === entry.id) : undefined;
    const { id, kind, round, quote, evidence, links, fields, concern, check } = entry;
    return (
      old ?? {
        id,
        kind,
        text: statedAs(entry),
        source: entry.inherited ? 'file' : entry.source,
        ...(round !== undefined && { round: round + offset }),
        ...(entry.source === 'user' && !entry.inherited && { quote: standingWords(quote, round) }),
        ...(evidence && { evidence }),
        ...(links && { links }),
        ...(fields?.length && { fields: fields.map(({ name }) => name) }),
        ...(concern !== undefined && { concern }),
        ...(check && { check }),
      }
    );
  });

  // An answer that was overruled or revised away must not reach whoever builds from the seed.
  const standing = new Set([
    ...(header.parent ? [0] : []),
    ...(state.rounds[0]?.answer.includes(header.idea) ? [offset] : []),
    ...traced.map(({ round }) => round),
    ...state.ledger.map(({ round }) => (round ?? 0) + offset),
  ]);
  const own = state.rounds.map((round) =>
    traceRound({ ...round, answer: standingWords(round.answer, round.number) }, offset),
  );
  const rounds = [...(parent?.rounds ?? []), ...own];
  const idea =
    state.rounds.length === 0 ? [{ number: offset, question: 'The idea', answer: header.idea }] : [];
  return {
    format: TRACE_FORMAT,
    ...(score && {
      score: {
        ambiguity: score.ambiguity,
        threshold: header.policy.threshold,
        author: score.author,
        estimate: score.estimate,
        dimensions: score.dimensions.map(({ name, clarity, weight, floor, justification }) => ({
          name,
          clarity,
          weight,
          floor,
          justification,
        })),
      },
    }),
    ...(approvedOn && { approved_by: actorOn(approvedOn) }),
    entries: traced,
    rounds: [...rounds.filter(({ number }) => standing.has(number)), ...idea],
    accepted_risks: [...(parent?.accepted_risks ?? []), ...state.acceptedRisks.map(({ text }) => text)],
  };
}

/** Gives the words of a round without the parts that the user took back. What another entry rests on stays. */
function withoutWithdrawn({ ledger, withdrawn }: Interview) {
  const struck = withdrawn.filter(
    ({ quote, round }) =>
      quote !== '' && !ledger.some((entry) => entry.round === round && quote.includes(entry.quote)),
  );
  return (words: string, round: number | undefined) =>
    struck.reduce(
      (rest, entry) => (entry.round === round ? rest.replace(entry.quote, '[withdrawn]') : rest),
      words,
    );
}

function traceRound(
  { number, question, answer, surface, reasons, refinedOn }: Round,
  offset: number,
): TraceRound {
  return {
    number: number + offset,
    question,
    answer,
    via: surface,
    ...(reasons.length > 0 && { reasons }),
    ...(refinedOn && { refined_by: actorOn(refinedOn) }),
  };
}
