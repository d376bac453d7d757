import type { Question } from '../../interview/ledger/question';
import { remembered } from '../../text/remembered';
import { type ConcernSet, type Slot, SLOTS, traitsOf } from './catalogue/concern';
import { GENERAL } from './catalogue/general';
import { actions } from './catalogue/sets/actions';
import { applies, isChecked, isRunningLong, isSettled } from './coverage';
import { catalogueQuestion } from './questions/catalogueQuestion';
import { checkQuestion } from './questions/checkQuestion';
import { definitionQuestion } from './questions/definitionQuestion';
import { intentQuestion } from './questions/intentQuestion';
import { fitQuestion, rulesQuestion } from './questions/workspaceQuestions';
import type { Situation } from './situation';

export interface Item {
  slot: Slot;
  question: Question;
  essential: boolean;
  /** Answered, or settled by something said elsewhere. */
  closed: boolean;
  /** The idea's first sentence, or an answer to another question, settles it in passing. */
  inPassing: boolean;
}

/** Every seed needs these, however much else has been said. */
export const OWED_SLOTS: Slot[] = ['data', 'non-goals', 'check'];

const SLOT_ORDER = Object.keys(SLOTS);
/** A part of the idea has its own design and risks, but the non-goals are the lead's. */
const PART_SLOTS: Slot[] = ['outcome', 'design', 'rule', 'security', 'failure', 'edge'];
/** Where the lead has no question for these, a part's is sharper than the general one. */
const STAND_IN_SLOTS: Slot[] = ['groundwork', 'data'];
const SETTING_SLOTS: Slot[] = ['rule', 'failure'];
/** A repair adds nothing that would have users, a trigger or an empty state. */
const REPAIR_SLOTS: Slot[] = ['data', 'non-goals', 'rule', 'rollout', 'acceptance'];

/** General questions that matter less than a set's second question. */
const FILLERS: Slot[] = ['users', 'security', 'speed', 'rollout'];

/** Every concern that applies to the interview, closed ones too, in the order of asking. */
export const agendaOf = remembered((situation: Situation) =>
  inTurns([...ideaItems(situation), ...catalogueItems(situation), ...workspaceItems(situation)], situation),
);

function catalogueItems(situation: Situation): Item[] {
  const { lead, parts, settings } = situation.sets;
  const from = (set: ConcernSet | undefined, slots?: Slot[]) =>
    (set?.concerns ?? GENERAL)
      .filter((concern) => (slots?.includes(concern.slot) ?? true) && applies(concern, situation))
      .flatMap((concern): Item[] => {
        const question = catalogueQuestion(concern, set, situation);
        if (!question) return [];
        const isAnswered = situation.answered.has(question.concern);
        const closed = isAnswered || isSettled(concern, question.concern, situation);
        const words =
          question.dimension === 'goal' ? situation.said : situation.subject.headline.toLowerCase();
        const inPassing =
          !isAnswered && concern.slot !== 'failure' && (concern.settledBy?.test(words) ?? false);
        return [
          {
            slot: concern.slot,
            question,
            // A brief describes its action in words that no pattern foresees.
            essential:
              set === lead && concern.essential === true && !(set === actions && situation.mode === 'brief'),
            closed,
            inPassing,
          },
        ];
      })
      .filter(
        (item, index, all) =>
          all.findIndex(({ question }) => question.concern === item.question.concern) === index,
      );

  const leading = lead ? from(lead) : [];
  const around = settings.flatMap((set) => from(set, SETTING_SLOTS));

  const general = from(undefined, lead?.kind === 'repair' ? REPAIR_SLOTS : undefined);
  const beside = parts.flatMap((set) => from(set, PART_SLOTS));
  const standIns = parts.flatMap((set) => from(set, STAND_IN_SLOTS));
  const rivals = [...leading, ...around, ...standIns, ...general];
  const sharper = [...leading, ...beside].map(({ question }) =>
    question.concern.replace(/^[^.]+/, 'general'),
  );
  const isNeeded = (item: Item) =>
    traitsOf(item.slot).single
      ? rivals.find(({ slot }) => slot === item.slot) === item
      : !sharper.includes(item.question.concern);
  return [...leading, ...beside, ...around, ...[...standIns, ...general].filter(isNeeded)];
}

function itemsFor(slot: Slot, question: Question | undefined, situation: Situation, isSaid = false): Item[] {
  if (!question) return [];
  const closed = isSaid || situation.answered.has(question.concern);
  return [{ slot, question, essential: false, inPassing: false, closed }];
}

/** What the idea's own wording leaves open. */
function ideaItems(situation: Situation): Item[] {
  if (situation.mode !== 'idea') return [];
  return [
    ...itemsFor('intent', intentQuestion(situation), situation),
    ...itemsFor('design', definitionQuestion(situation), situation),
  ];
}

function workspaceItems(situation: Situation): Item[] {
  const check = itemsFor('check', checkQuestion(situation), situation, isChecked(situation));
  if (situation.projectType === 'greenfield') return check;
  const rules = situation.mode === 'revision' ? undefined : rulesQuestion(situation);
  return [
    ...check,
    ...itemsFor('fit', fitQuestion(situation), situation),
    ...itemsFor('groundwork', rules, situation),
  ];
}

/** One question of each slot, then a second of each, so that no slot crowds out the rest. */
function inTurns(items: Item[], situation: Situation): Item[] {
  const isOwedFirst = situation.mode === 'brief' || isRunningLong(situation);
  const seen = new Map<Slot, number>();
  return items
    .map((item) => {
      const turn = seen.get(item.slot) ?? 0;
      seen.set(item.slot, turn + 1);
      if (isOwedFirst && OWED_SLOTS.includes(item.slot)) return { item, rank: -1 };
      const isGeneral = item.question.concern.startsWith('general.');
      const isFiller = isGeneral && FILLERS.includes(item.slot);
      // With no set to go by, the fields come early, since they give the later questions their nouns.
      const slot = isGeneral && item.slot === 'data' ? 'outcome' : item.slot;
      return { item, rank: (isFiller ? turn + 1.5 : turn) * 100 + SLOT_ORDER.indexOf(slot) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
