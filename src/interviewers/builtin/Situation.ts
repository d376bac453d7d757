import type { Dimension } from '../../ambiguity/policy';
import type { Size } from '../../interview/ledger/agenda';
import { type EntryKind, isRequirement } from '../../interview/ledger/entry';
import type { Interview } from '../../interview/log/state';
import { isCheckable } from '../../interview/scoring/isCheckable';
import { isOneLineChange, swapsOneThing } from '../../language/english/kindsOfWork';
import { ideaIn } from '../../language/ideaIn';
import { remembered } from '../../text/remembered';
import type { SetOfQuestions } from './checklist/ChecklistItem';
import { SETS } from './checklist/sets';

/** What the checklist needs to know of an interview. */
export interface Situation {
  state: Interview;
  /** The idea's request, in one sentence. */
  goal: string;
  judgedSize: Size;
  /** The user's choice, or else the judged one. */
  size: Size;
  /** The idea names an old thing and what takes its place. */
  isSwap: boolean;
  /** Those that the user agreed to. */
  sets: SetOfQuestions[];
  /** What the idea settled before any question. */
  brief: {
    has: (kind: EntryKind) => boolean;
    saysWhatHappens: boolean;
    hasCheckableCriterion: boolean;
    /** It has a criterion, and a constraint or a non-goal. Then only what it lacks is asked. */
    isFull: boolean;
  };
  /** The requirements that the user typed, less the non-goals. */
  typedWords: string;
  /** Whether the seed under revision has something on a dimension. */
  hasInherited: (dimension: Dimension) => boolean;
  isAnswered: (concern: string) => boolean;
  /** How often the user put a question off, shrugged at it or only assumed an answer. */
  timesLeftOpen: (concern: string) => number;
}

/** Bounds the cost of each turn after a very long brief. */
const TYPED_WORDS_LENGTH = 20_000;

const goalOf = remembered((header: Interview['header']) => ideaIn(header.idea).goal);

export const situationOf = remembered((state: Interview): Situation => {
  const { header, ledger, rounds } = state;
  const goal = goalOf(header);
  const stated = ledger.filter(({ round, inherited, supports }) => round === 0 && !inherited && supports);
  const has = (kind: EntryKind) => stated.some((entry) => entry.kind === kind);
  const isFull = has('criterion') && (has('constraint') || has('non-goal'));
  const aboutGoal = stated.filter(({ dimension }) => dimension === 'goal').length;
  const isSmall = header.idea.trim().length <= goal.length + 1 && isOneLineChange(goal);
  const judgedSize = isSmall ? 'small' : 'usual';
  return {
    state,
    goal,
    judgedSize,
    size: state.chosenSize ?? judgedSize,
    isSwap: isSmall && swapsOneThing(goal),
    sets: agreedSets(state),
    brief: {
      has,
      // The request itself is the first statement about the goal.
      saysWhatHappens: aboutGoal >= (isFull ? 2 : 4),
      hasCheckableCriterion: stated.some(isCheckable),
      isFull,
    },
    typedWords: ledger
      .filter(
        (entry) =>
          isRequirement(entry) && entry.kind !== 'non-goal' && entry.source === 'user' && !entry.picked,
      )
      .map(({ text }) => text)
      .join('\n')
      .slice(0, TYPED_WORDS_LENGTH),
    hasInherited: (dimension) => ledger.some((entry) => entry.inherited && entry.dimension === dimension),
    isAnswered: (concern) =>
      rounds.some((round) => round.concern === concern && round.outcome === 'answered'),
    // When an agent met a question with a fact, the user never saw it.
    timesLeftOpen: (concern) =>
      rounds.filter(
        (round) => round.concern === concern && round.outcome === 'open' && round.source === 'user',
      ).length,
  };
});

/** The first release used sets without asking. Its rounds have no topic, and show which sets were in use. */
function agreedSets({ questionSets, rounds }: Interview): SetOfQuestions[] {
  const earlier = rounds
    .filter(({ topic }) => topic === undefined)
    .map(({ concern }) => concern.split('.')[0]);
  const ids = questionSets.length > 0 ? questionSets.map(({ id }) => id) : earlier;
  return SETS.filter(({ id }) => ids.includes(id));
}
