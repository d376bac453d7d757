import { likeness, topicWords } from '../../language/words';
import { listed } from '../../text/phrases';
import { remembered } from '../../text/remembered';
import type { Fact } from '../../workspace/survey';
import type { InterviewEvent, Round } from '../log/events';
import { type Interview, projectTypeOf } from '../log/state';
import { type Entry, entryId, homeOf, type Track } from './entry';
import type { Claim, Question } from './question';

const RHYTHM_LIMIT = 3;
const TRACK_LIMIT = 3;
const MOST_AUTO_CONFIRMED = 12;

const FACT_TITLES: Partial<Record<Fact['kind'], string>> = {
  language: 'Language',
  runtime: 'Runtime',
  framework: 'Framework',
  database: 'Database',
  testRunner: 'Test runner',
  packageManager: 'Package manager',
  auth: 'Login method',
  testCommand: 'Test command',
};

/** Where no manifest settles these, a wrong guess would mislead whoever builds. */
const WORTH_CONFIRMING: readonly Fact['kind'][] = ['database'];

const concernOf = ({ kind, value }: Fact) => `fact:${kind}:${value}`;

export function isFactConcern(concern: string | undefined): concern is string {
  return concern?.startsWith('fact:') ?? false;
}

/** The scan's facts, less those that the user called wrong. A greenfield project has none. */
export function usableFacts(state: Interview): Fact[] {
  if (projectTypeOf(state) === 'greenfield') return [];
  return state.survey?.facts.filter((fact) => !state.disputed.includes(concernOf(fact))) ?? [];
}

function claimFor(fact: Fact): Claim {
  const { file, line, quote } = fact;
  const version = fact.version && fact.atLeast ? `${fact.version} or later` : fact.version;
  const name = fact.kind === 'testCommand' ? fact.value : [fact.label, version].filter(Boolean).join(' ');
  const text = `${FACT_TITLES[fact.kind] ?? fact.kind}: ${name}${fact.package ? ` (in ${fact.package})` : ''}`;
  return { concern: concernOf(fact), source: 'code', text, evidence: { file, line, quote } };
}

function distinct(facts: Fact[]): Fact[] {
  return facts.filter((fact, at) => facts.findIndex((other) => concernOf(other) === concernOf(fact)) === at);
}

/** Records what manifests state exactly. Together these count as one answer from code. */
export function autoConfirm(state: Interview): InterviewEvent[] {
  const known = new Set(state.ledger.map(({ text }) => text));
  const exact = usableFacts(state).filter(
    ({ kind, confidence }) => confidence === 'exact' && kind !== 'auth' && kind in FACT_TITLES,
  );
  const added = distinct(exact)
    .slice(0, MOST_AUTO_CONFIRMED)
    .map(claimFor)
    .filter(({ text }) => !known.has(text))
    .map((claim, index): Entry => ({
      ...claim,
      ...homeOf('fact', { dimension: 'context', track: 'constraints' }),
      id: entryId('fact', state.lastEntryNumber + index + 1),
      kind: 'fact',
      quote: '',
      supports: false,
    }));
  return added.length === 0 ? [] : [{ type: 'ledgerChanged', added, removed: [] }];
}

/** The next inferred fact to put to the user. A login method always is, even when the gate is open. */
export function pendingClaim(state: Interview, gateIsOpen: boolean): Claim | undefined {
  const facts = distinct(usableFacts(state));
  const guesses = WORTH_CONFIRMING.flatMap((kind) => {
    const candidates = facts.filter((fact) => fact.kind === kind);
    return candidates.some(({ confidence }) => confidence === 'exact') ? [] : candidates.slice(0, 1);
  });
  const wasPut = (claim: Claim) =>
    state.rounds.some(({ concern }) => concern === claim.concern) ||
    state.ledger.some(({ text }) => text === claim.text);
  const correctedKinds = state.disputed.map((concern) => concern.split(':')[1]);
  const unasked = gateIsOpen ? [] : guesses.filter(({ kind }) => !correctedKinds.includes(kind));
  return [...loginClaim(state), ...unasked.map(claimFor)].find((claim) => !wasPut(claim));
}

/** However many ways there are to log in, they are one question. */
function loginClaim(state: Interview): Claim[] {
  const [first, ...others] = distinct(usableFacts(state).filter(({ kind }) => kind === 'auth'));
  const isSettled = [...state.disputed, ...state.inherited.map(({ concern }) => concern)].some((concern) =>
    concern?.startsWith('fact:auth:'),
  );
  if (!first || isSettled) return [];
  const claim = claimFor(first);
  const more = others.map(({ label, file, line }) => `${label} (${file}:${line})`);
  return [more.length > 0 ? { ...claim, text: `${claim.text}, and also ${listed(more)}` } : claim];
}

/** The fact that takes the next question's place. The interview opens with a question of its own. */
export function dueClaim(state: Interview): Claim | undefined {
  const hasBegun = state.rounds.length > 1 || state.rounds[0]?.refinedOn !== undefined;
  return hasBegun && !mustAskUser(state) ? pendingClaim(state, false) : undefined;
}

/** The rhythm guard: the interview is with the person, not with the code. */
export function mustAskUser(state: Interview): boolean {
  return state.streak >= RHYTHM_LIMIT;
}

/** The track of the last three questions, if they shared one. */
export function overusedTrack(state: Interview): Track | undefined {
  const recent = state.rounds.filter(({ number }) => number > 0).slice(-TRACK_LIMIT);
  const track = recent[0]?.track;
  return recent.length === TRACK_LIMIT && recent.every((round) => round.track === track) ? track : undefined;
}

const askedWords = remembered((round: Round) => topicWords(round.question));

/** Whether the question's concern was answered, or its wording was asked before. */
export function isRepeat(state: Interview, question: Pick<Question, 'concern' | 'text'>): boolean {
  const asking = topicWords(question.text);
  // A judgement that an agent answered from code has not been put to the user yet.
  const put = state.rounds.filter(({ source, outcome }) => source === 'user' || outcome === 'answered');
  return put.some(
    (round) =>
      (round.concern === question.concern && round.outcome === 'answered') ||
      round.question === question.text ||
      likeness(asking, askedWords(round)) >= 0.85,
  );
}
