import { type Trace, TRACE_FORMAT, type TraceEntry, type TraceRound } from '../../seed/trace';
import type { Surface } from '../../session/reply';
import { standingWords } from '../ledger/withdrawnParts';
import type { Round } from '../log/events';
import type { Interview } from '../log/state';
import { proofOf } from './criteria';
import { SECTIONS, type Spec, type SpecLine } from './spec';

const actorOn = (surface: Surface) => (surface === 'mcp' ? 'agent' : 'person');

/** `lines` have their exact texts in the seed. A revision's rounds are numbered on from its parent's. */
export function traceFor(
  state: Interview,
  spec: Spec,
  lines: readonly SpecLine[],
  approvedOn: Surface | undefined,
  parent: Trace | undefined,
): Trace {
  const { score, header } = state;
  const offset = header.parent ? header.parent.lastRound + 1 : 0;
  const entries = new Map(state.ledger.map((entry) => [entry.id, entry]));
  const olds = new Map(parent?.entries.map((entry) => [entry.id, entry]));
  const fieldLines = lines.filter(({ section }) => section === 'field');

  const entryFor = (line: SpecLine): TraceEntry => {
    const { id, section, text, restsOn, evidence } = line;
    const old = olds.get(id);
    if (old?.text === text && Boolean(old.guards) === Boolean(line.guards)) return old;
    const sources = restsOn.flatMap((source) => entries.get(source) ?? []);
    const main =
      sources.find((entry) => entry.id === id) ??
      sources.find(({ source }) => source === 'user') ??
      sources[0];
    const { round, quote = '', links, concern, check } = main ?? {};
    const source = main?.inherited ? 'file' : (main?.source ?? 'code');
    const fields = fieldLines.flatMap(({ field, restsOn: behind }) =>
      field && behind.includes(id) ? field.name : [],
    );
    return {
      id,
      kind: section === 'requirement' && main?.kind === 'constraint' ? 'constraint' : SECTIONS[section].kind,
      text,
      source,
      ...(round !== undefined && { round: round + offset }),
      ...(source === 'user' && { quote: standingWords(state, quote, round) }),
      ...(evidence && { evidence }),
      ...(links && { links }),
      ...(fields.length > 0 && { fields }),
      // The concern of a corrected fact names what was wrong.
      ...(concern !== undefined && !state.disputed.includes(concern) && { concern }),
      ...(check && { check }),
      ...(sources.some((entry) => entry.id !== id) && { rests_on: sources.map((entry) => entry.id) }),
      ...(line.proposal && { proposal: true }),
      ...(section === 'criterion' && testsOf(state, spec, line)),
    };
  };
  const traced = lines.filter(({ section }) => section !== 'field' && section !== 'place').map(entryFor);

  // An answer that was overruled or revised away must not reach whoever builds from the seed.
  const standing = new Set([
    ...(header.parent ? [0] : []),
    ...(state.rounds[0]?.answer.includes(header.idea) ? [offset] : []),
    ...traced.map(({ round }) => round),
    ...state.ledger.map(({ round }) => (round ?? 0) + offset),
  ]);
  const own = state.rounds.map((round) =>
    traceRound(
      {
        ...round,
        question: state.disputed.includes(round.concern) ? 'What is true of the code?' : round.question,
        answer: standingWords(state, round.answer, round.number),
      },
      offset,
    ),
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
    ...(state.claimedByAgent.length > 0 && { claimed_by_agent: state.claimedByAgent }),
    entries: traced,
    rounds: [...rounds.filter(({ number }) => standing.has(number)), ...idea],
    accepted_risks: [...(parent?.accepted_risks ?? []), ...state.acceptedRisks.map(({ text }) => text)],
  };
}

/** A criterion that was reworded keeps its tests, which are flagged for another look. */
function testsOf(state: Interview, spec: Spec, line: SpecLine): Partial<TraceEntry> {
  const earlier = state.inherited.find(({ id }) => id === line.id)?.tests;
  const isUntagged = earlier !== undefined && earlier.tag === undefined;
  return {
    ...(!isUntagged && { tag: proofOf(state, spec, line).tag }),
    ...(line.guards && { guards: true }),
    ...(earlier?.testedAs !== undefined && earlier.testedAs !== line.text && { tested_as: earlier.testedAs }),
  };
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
