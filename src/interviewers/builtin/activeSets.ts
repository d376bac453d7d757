import type { Fact } from '../../interview/facts';
import type { ConcernSet } from './catalogue/concern';
import { SETS } from './catalogue/sets';

export interface ActiveSets {
  /** What the idea is mainly about. */
  lead: ConcernSet | undefined;
  /** Other things that it asks for, or that the answers brought in. */
  parts: ConcernSet[];
  /** What it is added to: the API in "Add a discount to the orders API". */
  settings: ConcernSet[];
}

interface Match {
  set: ConcernSet;
  start: number;
  end: number;
}

/** From here on an idea says where or when, and no longer what. */
const CIRCUMSTANCE =
  / (?:(?:to|on|in|into|from|of|for|inside) (?:the|our|this|each|every)|when|whenever|after|before|if|without|instead of) /;
const VERB = /^(?:export|import|upload|search|cache|track|manage|summari[sz]e|refund)(?:s|ing)?$/;
const JOINED = /(?:,|\band|\bplus|\bwith|&) (?:[\w-]+ ){0,3}$/;

export function activeSets(headline: string, decisions: string, facts: readonly Fact[]): ActiveSets {
  const idea = headline.toLowerCase();
  const matches = matchesIn(idea, facts);
  const repair = matches.find(({ set }) => set.kind === 'repair');
  if (repair) return { lead: repair.set, parts: [], settings: [] };

  const circumstance = CIRCUMSTANCE.exec(idea)?.index ?? idea.length;
  const asked = matches.filter(({ start }) => start < circumstance);
  const features = asked.filter(({ set }) => set.kind === 'feature');
  // In "payment reminders" the last noun says what is wanted, but in "export payments" the verb does.
  const isModifier = ({ start, end }: Match) =>
    !VERB.test(idea.slice(start, end)) && features.some((next) => next.start === end + 1);
  const lead = features.find((match) => !isModifier(match)) ?? asked[0];
  // What the idea only mentions, such as the payments of "export payments", its answers will mention too.
  const isNew = (set: ConcernSet) => !set.ideaOnly && !matches.some((match) => match.set === set);
  const parts = [
    ...asked.filter(({ set, start }) => set.kind === 'vehicle' || JOINED.test(idea.slice(0, start))),
    ...matchesIn(decisions, []).filter(
      ({ set }) => isNew(set) && (set.kind === 'feature' || (set.kind === 'vehicle' && !lead)),
    ),
  ].map(({ set }) => set);
  const settings = matches.filter(({ set }) => set.kind === 'vehicle').map(({ set }) => set);

  const hidden = [lead?.set, ...parts].flatMap((set) => set?.hides ?? []);
  const isFree = (set: ConcernSet) => set !== lead?.set && !hidden.includes(set.id);
  return {
    lead: lead?.set,
    parts: [...new Set(parts)].filter(isFree),
    settings: settings.filter((set) => isFree(set) && !parts.includes(set)),
  };
}

/** In the order of the text. */
function matchesIn(text: string, facts: readonly Fact[]): Match[] {
  const matches = SETS.flatMap((set) => {
    const isHinted = facts.some(({ kind, value }) =>
      set.hint?.facts.some((id) => id === kind || id === value),
    );
    const found = set.trigger.exec(text) ?? (isHinted ? set.hint?.words.exec(text) : undefined);
    return found && !set.unless?.test(text)
      ? [{ set, start: found.index, end: found.index + found[0].length }]
      : [];
  });
  return matches
    .filter(({ set }) => !matches.some((other) => other.set.hides?.includes(set.id)))
    .sort((a, b) => a.start - b.start);
}
