import { gistOf, hasSubstance, repeats } from '../../language/substance';
import { shareWithin } from '../../language/words';
import { BUILDER_PREFIX } from '../../seed/trace';
import type { Source, Surface } from '../../session/reply';
import { capitalise } from '../../text/phrases';
import { remembered } from '../../text/remembered';
import type { InterviewEvent, Purpose, Round } from '../log/events';
import type { Interview } from '../log/state';
import { withDependents } from './dependents';
import { type Entry, entryId, type EntryKind, homeOf, type Statement } from './entry';
import type { Option, Question } from './question';
import { isFactConcern } from './routes';

interface Accepted extends Purpose {
  /** Word for word. */
  answer: string;
  statements: readonly Statement[];
  surface: Surface;
  source?: Source;
  /** The user vouched for a fact from code or research. */
  confirmed?: boolean;
  refinedOn?: Surface;
  /** The question is closed, though nothing may be recorded. */
  closes?: 'waived' | 'answered';
}

const roundGist = remembered((round: Round) => gistOf(round.answer));
const entryGist = remembered((entry: Entry) => gistOf(entry.quote));
const isOpen = ({ kind }: Pick<Statement, 'kind'>) => kind === 'assumption' || kind === 'open-question';

/** The one way from an answer into the ledger. It ends the round. */
export function recordAnswer(state: Interview, accepted: Accepted): InterviewEvent[] {
  const { question, answer, statements, surface, refinedOn, closes, source = 'user' } = accepted;
  const states = statements.some((statement) => !isOpen(statement));
  const settles = closes !== undefined || (states && (source === 'user' || question.records === 'fact'));
  const passedOver = question.options.map(({ label }) => label).filter((label) => !answer.includes(label));
  const round: Round = {
    number: state.rounds.length,
    concern: question.concern,
    track: question.track,
    question: question.text,
    answer,
    outcome: settles ? 'answered' : 'open',
    source,
    surface,
    reasons: statements.filter(({ kind }) => kind === 'reason').map(({ text }) => text),
    ...(refinedOn && { refinedOn }),
    topic: question.topic,
    dimension: question.dimension,
    ...((question.evidence.length > 0 || question.restsOnCode) && { cited: true }),
    ...(closes === 'waived' && { waived: true }),
    ...(passedOver.length > 0 && { passedOver }),
  };
  // Whatever was open or assumed about this concern gives way to a newer answer. A revision takes only what it names.
  const outdated = state.ledger.filter((entry) => isOpen(entry) && entry.concern === question.concern);
  const overruled = statements.flatMap(({ replaces = [] }) => replaces);
  const given = accepted.replaces.length > 0 ? accepted.replaces : outdated.map(({ id }) => id);
  const removed = withDependents(state.ledger, [...given, ...overruled]);
  const added = entriesFor(state, accepted, round, removed);
  const disputed = [
    ...(source === 'user' && settles ? [question.concern] : []),
    ...state.ledger.filter(({ id }) => overruled.includes(id)).map(({ concern }) => concern),
  ].filter(isFactConcern);
  return [
    {
      type: 'ledgerChanged',
      added,
      removed: removed.filter((id) => !added.some((entry) => entry.id === id)),
    },
    ...disputed.map((concern) => ({ type: 'factDisputed', concern }) as const),
    { type: 'roundClosed', round },
    { type: 'turnEnded' },
  ];
}

function entriesFor(state: Interview, accepted: Accepted, round: Round, removed: string[]): Entry[] {
  const kept = state.ledger.filter(({ id }) => !removed.includes(id));
  const revised = state.ledger.filter(({ id }) => accepted.replaces.includes(id));
  const known = new Set(kept.map(({ kind, text }) => `${kind} ${text}`));
  const supports = supportTest(state, accepted, kept);
  let number = state.lastEntryNumber;
  return accepted.statements.flatMap((statement) => {
    const { kind, text } = statement;
    if (kind === 'reason' || known.has(`${kind} ${text}`)) return [];
    known.add(`${kind} ${text}`);
    // A revised entry keeps its id.
    const at = revised.findIndex((entry) => entry.kind === kind);
    const id = (at < 0 ? undefined : revised.splice(at, 1)[0]?.id) ?? entryId(kind, (number += 1));
    const concern = statement.concern ?? round.concern;
    const entry = {
      ...statement,
      id,
      kind,
      concern,
      source: round.source,
      round: round.number,
      supports: supports(statement),
    };
    delete entry.replaces;
    return entry;
  });
}

/** Only new words of the user's own count towards clarity, however an interviewer has cut them up. */
function supportTest(state: Interview, accepted: Accepted, kept: Entry[]): (statement: Statement) => boolean {
  if (accepted.confirmed) return () => true;
  const standing = new Set(kept.map(({ round }) => round));
  const gist = gistOf(accepted.answer);
  const isPicked = accepted.statements.every(({ picked }) => picked);
  const repeated = state.rounds.some(
    (round) => standing.has(round.number) && repeats(gist, roundGist(round), isPicked),
  );
  const echoed = gist.size >= 4 && shareWithin(gist, gistOf(accepted.question.text)) === 1;
  if ((accepted.source ?? 'user') !== 'user' || repeated || echoed) return () => false;

  const earlier = kept.filter(({ supports }) => supports).map(entryGist);
  return (statement) => {
    const isStockPick = statement.picked === true && accepted.question.stock === true;
    if (isOpen(statement) || statement.delegated || isStockPick || !hasSubstance(statement.quote))
      return false;
    const said = gistOf(statement.quote);
    // Past the first few hundred entries the ceiling is long lifted, and a huge brief stays quick.
    if (earlier.slice(0, 300).some((other) => repeats(said, other, statement.picked))) return false;
    earlier.push(said);
    return true;
  };
}

export function statementFor(question: Question, kind: EntryKind, text: string, quote: string): Statement {
  return { kind, text, quote, ...homeOf(kind, question) };
}

/** What picking an option records. */
export function statementsOf(question: Question, { label, records, questionSet }: Option): Statement[] {
  if (questionSet !== undefined) return [];
  if (records?.length) {
    return records.map((record) => ({
      ...record,
      quote: label,
      picked: true,
      ...homeOf(record.kind, question),
    }));
  }
  const text =
    question.records === 'non-goal' || question.topic === '' ? label : `${question.topic}: ${label}`;
  return [{ ...statementFor(question, question.records, text, label), picked: true }];
}

/** Records the question itself as still open. */
export function leaveOpen(
  state: Interview,
  question: Question,
  answer: string,
  surface: Surface,
): InterviewEvent[] {
  const statements = [statementFor(question, 'open-question', question.text, answer)];
  return recordAnswer(state, { question, replaces: [], answer, statements, surface });
}

/** "Does not apply" records nothing. "Builder's choice" records only that the builder may decide. */
export function waive(
  state: Interview,
  question: Question,
  how: 'skip' | 'delegate',
  answer: string,
  surface: Surface,
): InterviewEvent[] {
  const subject =
    question.leftToBuilder ??
    state.agenda.find(({ id }) => id === question.concern)?.title ??
    (question.topic || question.text);
  const left = statementFor(question, 'decision', BUILDER_PREFIX + capitalise(subject), answer);
  // What the code is like, or which questions to ask, is nothing that a builder could decide.
  const isDecision =
    question.dimension !== 'context' &&
    question.options.every(({ questionSet }) => questionSet === undefined);
  const statements = how === 'skip' || !isDecision ? [] : [{ ...left, delegated: true, picked: true }];
  return recordAnswer(state, { question, replaces: [], answer, statements, surface, closes: 'waived' });
}

export function assume(
  state: Interview,
  question: Question,
  text: string,
  answer: string,
  surface: Surface,
): InterviewEvent[] {
  const statements = [statementFor(question, 'assumption', `${question.topic}: ${text}`, answer)];
  return recordAnswer(state, { question, replaces: [], answer, statements, surface });
}
