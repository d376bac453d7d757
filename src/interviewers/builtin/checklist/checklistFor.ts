import type { Question } from '../../../interview/ledger/question';
import { projectTypeOf } from '../../../interview/log/state';
import { isAlreadyNamed, isRepair } from '../../../language/english/kindsOfWork';
import { shareWithin, topicWords } from '../../../language/words';
import type { Situation } from '../Situation';
import {
  type ChecklistItem,
  type Planned,
  type SetOfQuestions,
  type Slot,
  SLOTS,
  questionIn,
} from './ChecklistItem';
import * as open from './openQuestions';
import { placesQuestion } from './placesQuestion';

const SLOT_ORDER = Object.keys(SLOTS);
const HAS_SAFE_DEFAULT: Slot[] = ['rule', 'failure', 'edge'];
/** "Out of scope" and "Proof of payment" name no decision that a builder could take. */
const LEFT_TO_BUILDER: Partial<Record<Slot, string>> = {
  example: 'which examples the tests use',
  'non-goals': 'whether to make related changes that no requirement asks for',
};

/** The questions that this interview calls for, in the order of asking. What its brief settles is left out. */
export function checklistFor(situation: Situation): Planned[] {
  const { state, size, sets } = situation;
  const ofSets = sets.flatMap((set) => questionsOfSet(set, situation));
  // A set's question is sharper than the open one, but only the user can say what is particular to their work.
  const isReplaced = ({ slot }: ChecklistItem) =>
    slot !== 'purpose' && slot !== 'rule' && ofSets.some((planned) => planned.slot === slot);
  const general = openQuestionsFor(situation)
    .filter((item) => !isReplaced(item) || item === open.DATA)
    // The open question on purpose follows a set's, to catch what they did not.
    .map((item): ChecklistItem =>
      ofSets.length > 0 && item.slot === 'purpose' ? { ...item, slot: 'design' } : item,
    )
    .map((item) => plannedFrom(item, open.OPEN_PREFIX));
  const asksPlaces =
    projectTypeOf(state) === 'brownfield' && !(state.header.parent && situation.hasInherited('context'));
  const all = [...ofSets, ...general, ...(asksPlaces ? [placesQuestion(state)] : [])].sort(
    (a, b) => SLOT_ORDER.indexOf(a.slot) - SLOT_ORDER.indexOf(b.slot),
  );
  if (size !== 'small') return all;
  return all.filter(
    ({ question }, at) => all.findIndex((other) => other.question.dimension === question.dimension) === at,
  );
}

function openQuestionsFor({ state, goal, size, brief, isSwap, hasInherited }: Situation): ChecklistItem[] {
  const isNew = projectTypeOf(state) === 'greenfield' && !state.header.parent;
  const behaviour = isSwap ? open.OLD_USES : isNew ? open.PURPOSE : open.BEHAVIOUR;
  const rule = isNew ? open.LIMITS : open.UNCHANGED;
  const isLarge = size === 'large';
  const goesIntoDetail = isLarge || (size === 'usual' && !brief.isFull && !state.header.parent);
  const hasRule = brief.has('constraint') || brief.has('non-goal') || hasInherited('constraint');
  return [
    !brief.saysWhatHappens && behaviour,
    goesIntoDetail && !isRepair(goal) && open.INTERFACE,
    isLarge && open.DATA,
    (!hasRule || (goesIntoDetail && !brief.has('constraint'))) && rule,
    isLarge && !isNew && open.LIMITS,
    !brief.hasCheckableCriterion && open.EXAMPLE,
    goesIntoDetail && open.FAILURE,
    goesIntoDetail && open.SPECIAL_CASES,
    goesIntoDetail && !brief.has('non-goal') && open.NON_GOALS,
  ].filter((item) => item !== false);
}

function questionsOfSet(set: SetOfQuestions, { typedWords, brief }: Situation): Planned[] {
  const mentioned = topicWords(typedWords);
  return set.items
    .filter(
      ({ id, slot }) =>
        !isAlreadyNamed(`${set.id}.${id}`, typedWords) && !(slot === 'non-goals' && brief.has('non-goal')),
    )
    .map((item) => {
      // Never offer to leave out what the user has asked for.
      const isUnmentioned = (option: string) =>
        item.slot !== 'non-goals' || shareWithin(topicWords(option), mentioned) <= 0.5;
      return plannedFrom({ ...item, options: item.options?.filter(isUnmentioned) ?? [] }, `${set.id}.`);
    });
}

function plannedFrom(
  { id, slot, topic, title, text, why, options = [], essential, ...item }: ChecklistItem,
  prefix: string,
): Planned {
  const home = questionIn(slot);
  const leftToBuilder = item.leftToBuilder ?? LEFT_TO_BUILDER[slot];
  const question: Question = {
    concern: prefix + id,
    topic,
    ...home,
    text,
    why,
    options: options.map((label, at) => ({
      label,
      records: [{ kind: home.records, text: label }],
      ...(at === 0 && HAS_SAFE_DEFAULT.includes(slot) && { recommended: true }),
    })),
    ...((slot === 'non-goals' || slot === 'example') && options.length > 1 && { multiple: true }),
    ...(leftToBuilder && { leftToBuilder }),
    evidence: [],
  };
  return {
    question,
    slot,
    title: title ?? topic.charAt(0).toLowerCase() + topic.slice(1),
    essential: essential ?? false,
  };
}
