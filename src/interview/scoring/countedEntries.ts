// No list knows every way of saying nothing, so typed answers have to show that they are about the work.
// One answer may fail to, or seem to by chance. What most of them do is hard to mistake.

import { isAside } from '../../language/asides';
import { statesBehaviour } from '../../language/behaviour';
import { SOFTWARE_NAMES } from '../../language/softwareNames';
import { namesIn } from '../../language/substance';
import { yesOrNo } from '../../language/yesOrNo';
import { sentences } from '../../text/phrases';
import { remembered } from '../../text/remembered';
import { PROTOCOL_CONCERNS } from '../ledger/concerns';
import { type Entry, isRequirement } from '../ledger/entry';
import type { Header, Round } from '../log/events';
import { BUILT_IN, type Interview } from '../log/state';

interface Counted {
  /** Entries that count towards clarity, less the asides. */
  counted: Entry[];
  /** Those of them that are plainly about this work. */
  onTopic: Entry[];
  /** Most typed answers say nothing, so none of them is on topic. */
  mostAnswersAreEmpty: boolean;
}

/** With this many answers tied to the work, and this share of all, the rest need not name it. */
const TRUST = { rounds: 2, share: 1 / 4 };
/** "Stripe" is an answer, though it names nothing known and says nothing of what happens. */
const BRIEF_WORDS = 3;
const NAMES_IN_STATEMENT = 4;

const namesSaid = remembered((entry: Entry) => namesIn(entry.quote));
// A follow-up may quote an answer, which must not vouch for itself.
const namesAsked = remembered((round: Round) => namesIn(round.question.replace(/"[^"]*"/g, '')));
const isBehaviour = remembered((entry: Entry) => Boolean(entry.fields) || statesBehaviour(entry.quote));
const ideaOf = remembered(({ idea, parent }: Header) => {
  const text = `${parent?.goal ?? ''} ${idea}`;
  return {
    names: namesIn(text),
    isOnlyAsides: remembered(({ quote }: Entry) => sentences(quote).every((one) => isAside(one, text))),
  };
});

const roundsOf = (entries: Entry[]) => new Set(entries.map(({ round }) => round));

/**
 * Those that share names with the idea, their question, another answer or software at large. One name is easily dropped in passing,
 * so it needs a second, or a word on what happens.
 */
function tiedToWork(typed: Entry[], { header, rounds, interviewer }: Interview, counted: Entry[]): Entry[] {
  // A model's or an agent's questions are about this work, so their words are its words. The checklist's suit any work.
  const askedOfWork = new Set(
    interviewer === BUILT_IN ? [] : rounds.slice(1).flatMap((round) => [...namesAsked(round)]),
  );
  const saidIn = new Map<string, Set<number | undefined>>();
  // No list holds every verb, so two answers may also vouch for each other by naming the idea and one more thing alike.
  const namesIdea = (entry: Entry) =>
    namesSaid(entry).size >= NAMES_IN_STATEMENT &&
    [...namesSaid(entry)].some((name) => ideaOf(header).names.has(name));
  const canVouch = (entry: Entry) =>
    entry.round !== 0 && (entry.picked === true || isBehaviour(entry) || namesIdea(entry));
  for (const entry of counted.filter(canVouch))
    for (const name of namesSaid(entry)) saidIn.set(name, (saidIn.get(name) ?? new Set()).add(entry.round));
  const isGiven = (name: string, entry: Entry) => {
    const round = rounds[entry.round ?? -1];
    const isAsked = askedOfWork.has(name) || (round !== undefined && namesAsked(round).has(name));
    return isAsked || ideaOf(header).names.has(name) || (SOFTWARE_NAMES.has(name) && isBehaviour(entry));
  };
  const isShared = (name: string, { round }: Entry) => {
    const said = saidIn.get(name);
    return said !== undefined && (said.size > 1 || !said.has(round));
  };
  // Answers in another language than the idea have only each other. So has small talk, which must share more.
  const sharesNoWordWithIdea = !typed.some((entry) =>
    [...namesSaid(entry)].some((name) => isGiven(name, entry)),
  );
  return typed.filter((entry) => {
    const ties = [...namesSaid(entry)].filter((name) => isGiven(name, entry) || isShared(name, entry)).length;
    return entry.check?.by === 'command' || ties >= (isBehaviour(entry) && !sharesNoWordWithIdea ? 1 : 2);
  });
}

export const countedEntries = remembered((state: Interview): Counted => {
  const { header, ledger, rounds } = state;
  const isTyped = ({ source, picked, round }: Entry) =>
    source === 'user' &&
    !picked &&
    (rounds[round ?? -1]?.concern ?? PROTOCOL_CONCERNS.idea) !== PROTOCOL_CONCERNS.idea;
  const counted = ledger.filter(
    (entry) => entry.supports && !(isTyped(entry) && ideaOf(header).isOnlyAsides(entry)),
  );
  const typed = counted.filter(isTyped);
  const tied = tiedToWork(typed, state, counted);

  const answers = roundsOf(
    ledger.filter((entry) => isRequirement(entry) && isTyped(entry) && !yesOrNo(entry.quote)),
  );
  const plausible = typed.filter(
    (entry) => isBehaviour(entry) || entry.quote.split(' ').length <= BRIEF_WORDS,
  );
  const meant = roundsOf([...tied, ...plausible]);
  const idle = [...answers].filter((round) => !meant.has(round)).length;
  const mostAnswersAreEmpty =
    idle > answers.size / 2 &&
    idle >= roundsOf([...tied, ...counted.filter((entry) => !isTyped(entry))]).size;

  const isTrusted = roundsOf(tied).size >= Math.max(TRUST.rounds, answers.size * TRUST.share);
  const vouched = new Set(mostAnswersAreEmpty ? [] : isTrusted ? typed : tied);
  return {
    counted,
    onTopic: counted.filter((entry) => !isTyped(entry) || vouched.has(entry)),
    mostAnswersAreEmpty,
  };
});
