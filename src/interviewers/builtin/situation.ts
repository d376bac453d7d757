import type { ProjectType } from '../../ambiguity/policy';
import { PROTOCOL_CONCERNS } from '../../interview/ledger/concerns';
import { type Entry, isRequirement } from '../../interview/ledger/entry';
import { needsRefine } from '../../interview/ledger/reading';
import { usableFacts } from '../../interview/ledger/routes';
import type { Round } from '../../interview/log/events';
import { type Interview, projectTypeOf } from '../../interview/log/state';
import { remembered } from '../../text/remembered';
import type { Fact } from '../../workspace/survey';
import { activeSets, type ActiveSets } from './activeSets';
import { bugFix } from './catalogue/sets/bugFix';
import { records } from './catalogue/sets/records';
import { isCalledBug } from './questions/intentQuestion';
import { type Subject, subjectOf } from './subject';

/** What the rules need to know of an interview, worked out once for each state. */
export interface Situation {
  state: Interview;
  projectType: ProjectType;
  /** A `brief` covered goal, constraints and criteria by itself. */
  mode: 'idea' | 'brief' | 'revision';
  subject: Subject;
  sets: ActiveSets;
  facts: Fact[];
  /** The entries that count, an earlier seed's included. */
  settled: Entry[];
  /** Those in the user's own words. The catalogue's options are no evidence for its patterns. */
  typed: Entry[];
  /** The idea and what was typed, in lower case, one entry on a line. */
  said: string;
  /** The same of every requirement, picked or typed, but for non-goals. */
  wanted: string;
  /** Every round but the idea. */
  questions: Round[];
  answered: Set<string>;
  /** How often each concern was deferred, shrugged at or only assumed. */
  leftOpen: Map<string, number>;
}

/** Patterns see this much of an entry, which bounds their cost. */
export const ENTRY_REACH = 600;
const SMALLEST_BRIEF = 5;

export const situationOf = remembered(assess);

export function isFromIdea({ round, inherited }: Entry): boolean {
  return round === 0 && !inherited;
}

/** Whether it was given to correct the restated goal. */
export function isCorrection({ concern }: Entry): boolean {
  const { wording, missingScope, targeted } = PROTOCOL_CONCERNS;
  return [wording, missingScope, targeted].some((correction) => correction === concern);
}

function assess(state: Interview): Situation {
  const facts = usableFacts(state);
  // One pick may record several entries, of which only the first adds to the score.
  const supported = new Set(state.ledger.filter(({ supports }) => supports).map(originOf));
  const settled = state.ledger.filter((entry) => entry.inherited === true || supported.has(originOf(entry)));
  const typed = settled.filter((entry) => !wasPicked(entry, state));
  const subject = subjectOf(state.header.idea);
  const questions = state.rounds.filter(({ concern }) => concern !== PROTOCOL_CONCERNS.idea);
  const leftOpen = new Map<string, number>();
  for (const { concern, outcome, source } of questions) {
    // When an agent met a question with a fact, the user never saw it.
    if (outcome === 'open' && source === 'user') leftOpen.set(concern, (leftOpen.get(concern) ?? 0) + 1);
  }
  const decisions = typed.filter(
    (entry) =>
      entry.kind === 'decision' &&
      entry.dimension === 'goal' &&
      !entry.inherited &&
      !entry.fields?.length &&
      !(isFromIdea(entry) && entry.text.includes(subject.headline.slice(0, 40))),
  );
  const sets = isCalledBug(state)
    ? { lead: bugFix, parts: [], settings: [] }
    : activeSets(subject, textOf(decisions), state.survey && facts, state.survey?.places ?? []);
  const hasOwnThing = sets.lead?.kind === 'feature' && sets.lead !== records;
  return {
    state,
    projectType: projectTypeOf(state),
    mode: modeOf(state, settled),
    subject: hasOwnThing ? subject : withLearntThing(subject, typed),
    sets,
    facts,
    settled,
    typed,
    said: `${subject.headline.toLowerCase()}\n${textOf(typed)}`,
    wanted: `${subject.headline.toLowerCase()}\n${textOf(state.ledger.filter((entry) => isRequirement(entry) && entry.kind !== 'non-goal'))}`,
    questions,
    answered: new Set(
      questions.filter(({ outcome }) => outcome === 'answered').map(({ concern }) => concern),
    ),
    leftOpen,
  };
}

/** Where the idea names no thing, the first one whose fields the user lists takes its place. */
function withLearntThing(subject: Subject, typed: readonly Entry[]): Subject {
  const field = typed.find(({ fields, inherited }) => fields?.length && !inherited)?.fields?.[0];
  const owner = /^([a-z_]+)\./.exec(field?.name ?? '')?.[1]?.replaceAll('_', ' ');
  return { ...subject, thing: subject.thing ?? (owner === 'item' ? undefined : owner) };
}

/** The words behind an entry. */
export function originOf({ round, quote }: Entry): string {
  return `${round ?? ''} ${quote.slice(0, ENTRY_REACH)}`;
}

/** Typed words of that length would have passed the Refine gate. */
function wasPicked({ round = 0, quote, inherited }: Entry, { rounds }: Interview): boolean {
  return !inherited && round > 0 && rounds[round]?.refinedOn === undefined && needsRefine(quote);
}

function modeOf(state: Interview, settled: Entry[]): Situation['mode'] {
  if (state.header.parent) return 'revision';
  const brief = settled.filter(isFromIdea);
  const covers = (dimension: string) => brief.some((entry) => entry.dimension === dimension);
  // A longer text may lack one of the two, which is then asked for.
  const lacking = Number(!covers('constraint')) + Number(!covers('success'));
  return lacking < 2 && brief.length >= SMALLEST_BRIEF + 2 * lacking ? 'brief' : 'idea';
}

export function textOf(entries: readonly Entry[]): string {
  return entries.map(({ text }) => text.slice(0, ENTRY_REACH).toLowerCase()).join('\n');
}
