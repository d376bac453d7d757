import { likeness, topicWords } from '../../language/words';
import { remembered } from '../../text/remembered';
import type { Fact } from '../../workspace/survey';
import type { InterviewEvent, Round } from '../log/events';
import { type Interview, projectTypeOf } from '../log/state';
import { concernOfFinding } from './codeFinding';
import { type Entry, entryId, homeOf } from './entry';
import type { Claim, Question } from './question';

const RHYTHM_LIMIT = 3;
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

const concernOf = ({ kind, value }: Fact) => `fact:${kind}:${value}`;

export function isFactConcern(concern: string | undefined): concern is string {
  return concern?.startsWith('fact:') ?? false;
}

/** The scan's facts, less those that the user called wrong. A greenfield project has none. */
export function usableFacts(state: Interview): Fact[] {
  if (projectTypeOf(state) === 'greenfield') return [];
  return state.survey?.facts.filter((fact) => !state.disputed.includes(concernOf(fact))) ?? [];
}

/** A scanned fact, as it is put to the user. */
export function claimFor(fact: Fact): Claim {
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

/** Enters the project's own rules, so that an answer which clashes with one is shown beside its source. */
export function enterRules(state: Interview): InterviewEvent[] {
  const known = new Set([...state.ledger, ...state.withdrawn].map(({ text }) => text));
  const added = (state.survey?.rules ?? [])
    .filter(({ text }) => !known.has(text))
    .map(({ text, kept, file, line, quote }, index): Entry => {
      const kind = kept ? 'constraint' : 'fact';
      return {
        id: entryId(kind, state.lastEntryNumber + index + 1),
        kind,
        text,
        quote: '',
        dimension: 'constraint',
        track: 'constraints',
        concern: `rule:${file}:${line}`,
        evidence: { file, line, quote },
        source: 'code',
        supports: false,
      };
    });
  return added.length === 0 ? [] : [{ type: 'ledgerChanged', added, removed: [] }];
}

const MOST_CONFIRMED_FINDINGS = 2;

/** A finding that the work turns on and that the code leaves in doubt. The interview opens with a question of its own. */
export function dueClaim(state: Interview): Claim | undefined {
  if (state.rounds.length < 2 || mustAskUser(state)) return undefined;
  return state.findings
    .filter(({ uncertain }) => uncertain)
    .slice(0, MOST_CONFIRMED_FINDINGS)
    .map((finding): Claim => ({
      concern: concernOfFinding(finding),
      source: 'code',
      text: finding.text,
      evidence: finding.evidence,
    }))
    .find((claim) => isNewClaim(state, claim));
}

export function isNewClaim({ rounds, ledger, disputed }: Interview, { concern, text }: Claim): boolean {
  return (
    !disputed.includes(concern) &&
    rounds.every((round) => round.concern !== concern) &&
    ledger.every((entry) => entry.text !== text)
  );
}

/** The rhythm guard: the interview is with the person, not with the code. */
export function mustAskUser(state: Interview): boolean {
  return state.streak >= RHYTHM_LIMIT;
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
