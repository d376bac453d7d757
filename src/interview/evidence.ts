import { sentences } from '../text/phrases';
import { remembered } from '../text/remembered';
import { isAside } from './asides';
import { statesBehaviour } from './behaviour';
import { PROTOCOL_CONCERNS } from './concerns';
import type { Header, Round } from './events';
import { type Entry, isRequirement } from './ledger';
import type { Interview } from './state';
import { namesIn } from './substance';
import { yesOrNo } from './yesOrNo';

interface Evidence {
  /** Entries that count towards clarity, less the asides. */
  earnest: Entry[];
  /** Those of them that are plainly about this work. */
  onTopic: Entry[];
  /** Most typed answers say nothing, so the few that seem to are more likely chance than meant. */
  drowned: boolean;
}

const namesSaid = remembered((entry: Entry) => namesIn(entry.quote));
// A follow-up may quote an answer, which must not vouch for itself.
const namesAsked = remembered((round: Round) => namesIn(round.question.replace(/"[^"]*"/g, '')));
const isBehaviour = remembered((entry: Entry) => statesBehaviour(entry.quote));
const ideaOf = remembered(({ idea, parent }: Header) => {
  const text = `${parent?.goal ?? ''} ${idea}`;
  return {
    names: namesIn(text),
    isAscii: isAscii(text),
    isOnlyAsides: remembered(({ quote }: Entry) => sentences(quote).every((one) => isAside(one, text))),
  };
});

const shared = (some: ReadonlySet<string>, others: ReadonlySet<string>) =>
  [...some].filter((name) => others.has(name)).length;
const isAscii = (text: string) => !/[^\P{L}a-z]/iu.test(text);

/**
 * No list knows every way of saying nothing, so a typed statement has to show that it is about the work: it names
 * things from the idea, from its question, or from an earlier statement that did. One name is easily dropped in
 * passing, so it needs a second, or a word on what happens.
 */
export const evidenceIn = remembered(({ header, ledger, rounds }: Interview): Evidence => {
  const idea = ideaOf(header);
  const roundOf = ({ round }: Entry) => rounds[round ?? -1];
  const isTyped = (entry: Entry) =>
    entry.source === 'user' &&
    !entry.picked &&
    (roundOf(entry)?.concern ?? PROTOCOL_CONCERNS.idea) !== PROTOCOL_CONCERNS.idea;
  const earnest = ledger.filter((entry) => entry.supports && !(isTyped(entry) && idea.isOnlyAsides(entry)));

  // Answers in another language than the idea can only agree with each other.
  const foreign = earnest
    .filter((entry) => isTyped(entry) && isAscii(entry.quote) !== idea.isAscii)
    .slice(0, 50);
  const agrees = (entry: Entry) =>
    foreign.includes(entry) &&
    foreign.some((other) => other.round !== entry.round && shared(namesSaid(entry), namesSaid(other)) >= 2);

  const known = new Set(idea.names);
  const bearsOnWork = (entry: Entry) => {
    const round = roundOf(entry);
    const asked = round ? namesAsked(round) : undefined;
    const links = [...namesSaid(entry)].filter((name) => known.has(name) || asked?.has(name)).length;
    return links >= 2 || ((links === 1 || agrees(entry)) && isBehaviour(entry));
  };
  const onTopic = earnest.filter((entry) => {
    const isOn = !isTyped(entry) || entry.check?.by === 'command' || bearsOnWork(entry);
    if (isOn && roundOf(entry)?.number !== 0) for (const name of namesSaid(entry)) known.add(name);
    return isOn;
  });

  const roundsOf = (entries: Entry[]) => new Set(entries.map(({ round }) => round));
  const meant = roundsOf(earnest);
  const idle = ledger.filter(
    (entry) => isRequirement(entry) && isTyped(entry) && !meant.has(entry.round) && !yesOrNo(entry.quote),
  );
  const drowned = roundsOf(idle).size >= roundsOf(onTopic).size;
  return drowned
    ? { earnest, onTopic: onTopic.filter((entry) => !isTyped(entry)), drowned }
    : { earnest, onTopic, drowned };
});
