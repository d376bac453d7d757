import type { ProjectType } from '../../ambiguity/policy';
import { PROTOCOL_CONCERNS } from '../../interview/concerns';
import type { Round } from '../../interview/events';
import type { Fact } from '../../interview/facts';
import type { Entry } from '../../interview/ledger';
import { usableFacts } from '../../interview/routes';
import { projectTypeOf, type Interview } from '../../interview/state';
import { activeSets, type ActiveSets } from './activeSets';
import { subjectOf, type Subject } from './subject';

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
  /** Their texts in lower case, one on a line. */
  said: string;
  /** The same without non-goals. */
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

const known = new WeakMap<Interview, Situation>();

export function situationOf(state: Interview): Situation {
  const situation = known.get(state) ?? assess(state);
  known.set(state, situation);
  return situation;
}

export function isFromIdea({ round, inherited }: Entry): boolean {
  return round === 0 && !inherited;
}

function assess(state: Interview): Situation {
  const subject = subjectOf(state.header.idea);
  const facts = usableFacts(state);
  const settled = state.ledger.filter((entry) => entry.supports);
  const questions = state.rounds.filter(({ concern }) => concern !== PROTOCOL_CONCERNS.idea);
  const leftOpen = new Map<string, number>();
  for (const { concern, outcome } of questions) {
    if (outcome === 'open') leftOpen.set(concern, (leftOpen.get(concern) ?? 0) + 1);
  }
  const decisions = settled.filter(
    (entry) =>
      entry.kind === 'decision' &&
      entry.dimension === 'goal' &&
      !entry.inherited &&
      !entry.fields?.length &&
      !(isFromIdea(entry) && entry.text.includes(subject.headline.slice(0, 40))),
  );
  return {
    state,
    projectType: projectTypeOf(state),
    mode: modeOf(state, settled),
    subject,
    sets: activeSets(subject.headline, textOf(decisions), facts),
    facts,
    settled,
    said: `${subject.headline.toLowerCase()}\n${textOf(settled)}`,
    wanted: `${subject.headline.toLowerCase()}\n${textOf(settled.filter(({ kind }) => kind !== 'non-goal'))}`,
    questions,
    answered: new Set(
      questions.filter(({ outcome }) => outcome === 'answered').map(({ concern }) => concern),
    ),
    leftOpen,
  };
}

function modeOf(state: Interview, settled: Entry[]): Situation['mode'] {
  if (state.header.parent) return 'revision';
  const brief = settled.filter(isFromIdea);
  const covers = (dimension: string) => brief.some((entry) => entry.dimension === dimension);
  return brief.length >= SMALLEST_BRIEF && covers('constraint') && covers('success') ? 'brief' : 'idea';
}

export function textOf(entries: readonly Entry[]): string {
  return entries.map(({ text }) => text.slice(0, ENTRY_REACH).toLowerCase()).join('\n');
}
