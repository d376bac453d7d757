import type { Fact, Place } from '../../workspace/survey';
import type { ConcernSet } from './catalogue/concern';
import { SETS } from './catalogue/sets';
import { actions } from './catalogue/sets/actions';
import { records } from './catalogue/sets/records';
import { CHANGES, LEAVES_ALONE, VERBS } from './catalogue/verbs';
import { modelNamed } from './models';
import type { Subject } from './subject';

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
  / (?:(?:to|on|in|into|from|of|for|inside) (?:the|our|this|each|every)|at|during|when|whenever|after|before|if|without|instead of) /;
/** What follows exists already, so it is not to be designed. */
const IS_THERE = / (?:to|in|on|at|from) $|^(?:change|update|extend) (?:the|our) $/;
const VERB = /^(?:export|import|upload|search|cache|track|manage|summari[sz]e|refund)(?:s|ing)?$/;
const JOINED = /(?:,|\band|\bplus|\bwith|&) (?:[\w-]+ ){0,3}$/;

/** `facts` is undefined while the scan is still running. */
export function activeSets(
  { headline, action }: Subject,
  decisions: string,
  facts: readonly Fact[] | undefined,
  places: readonly Place[],
): ActiveSets {
  const idea = headline.toLowerCase();
  const matches = matchesIn(idea, facts);
  const repair = matches.find(({ set }) => set.kind === 'repair');
  if (repair) return { lead: repair.set, parts: [], settings: [] };

  const exists = ({ set, start, end }: Match) =>
    set.fromScratch === true && modelNamed(idea.slice(start, end), places) !== undefined;
  const covers = ({ start, end }: Match, words: string) =>
    start < idea.indexOf(words) + words.length && end > idea.indexOf(words);
  // "Snooze a bookmark" is about snoozing, but "show a dashboard" is about the dashboard.
  const isActedOn = (match: Match) => {
    if (!action) return match.set.fromScratch === true && IS_THERE.test(idea.slice(0, match.start));
    const { verb, object } = action.wording;
    if (covers(match, verb)) return idea.slice(match.start, match.end) === verb && VERBS.has(verb);
    if (action.actor && covers(match, action.actor.toLowerCase())) return true;
    if (!covers(match, object)) return match.set.fromScratch === true && match.start > idea.indexOf(verb);
    const isHead = match.end >= idea.indexOf(object) + object.length;
    return !isHead || !LEAVES_ALONE.includes(action.family);
  };
  const circumstance = CIRCUMSTANCE.exec(idea)?.index ?? idea.length;
  const asked = matches.filter((match) => match.start < circumstance && !exists(match) && !isActedOn(match));
  const features = asked.filter(({ set }) => set.kind === 'feature');
  // In "payment reminders" the last noun says what is wanted, but in "export payments" the verb does.
  const isModifier = ({ start, end }: Match) =>
    !VERB.test(idea.slice(start, end)) && features.some((next) => next.start === end + 1);
  // Korean and Japanese name what is wanted last.
  const inOrder = /[\p{sc=Hangul}\p{sc=Hiragana}]/u.test(idea) ? features.toReversed() : features;
  const named = inOrder.find((match) => !isModifier(match))?.set;
  // With no code yet, the things to be acted on have to be kept first.
  const needsRecords =
    !named && action !== undefined && CHANGES.includes(action.family) && facts?.length === 0;
  const lead = named ?? (action ? actions : asked[0]?.set);
  // What the idea only mentions, such as the payments of "export payments", its answers will mention too.
  const isNew = (set: ConcernSet) =>
    !set.ideaOnly &&
    !matches.some((match) => match.set === set) &&
    !facts?.some(({ kind }) => kind === set.existsWith);
  const parts = [
    ...asked.filter(({ set, start }) => set.kind === 'vehicle' || JOINED.test(idea.slice(0, start))),
    ...matchesIn(decisions, []).filter(
      ({ set }) => isNew(set) && (set.kind === 'feature' || (set.kind === 'vehicle' && !lead)),
    ),
  ].map(({ set }) => set);
  const settings = matches
    .filter((match) => match.set.kind === 'vehicle' && !isActedOn(match))
    .map(({ set }) => set);

  const hidden = [lead, ...parts].flatMap((set) => set?.hides ?? []);
  const isFree = (set: ConcernSet) => set !== lead && !hidden.includes(set.id);
  return {
    lead,
    parts: [...new Set(needsRecords ? [records, ...parts] : parts)].filter(isFree),
    settings: settings.filter((set) => isFree(set) && !parts.includes(set)),
  };
}

/** In the order of the text. */
function matchesIn(text: string, facts: readonly Fact[] | undefined): Match[] {
  const matches = SETS.flatMap((set) => {
    // A scan that takes a while has found code, and that is all that a repair needs.
    const isHinted =
      facts?.some(({ kind, value }) => set.hint?.facts.some((id) => id === kind || id === value)) ??
      set.kind === 'repair';
    const found = set.trigger?.exec(text) ?? (isHinted ? set.hint?.words.exec(text) : undefined);
    return found && !set.unless?.test(text)
      ? [{ set, start: found.index, end: found.index + found[0].length }]
      : [];
  });
  return matches
    .filter(({ set }) => !matches.some((other) => other.set.hides?.includes(set.id)))
    .sort((a, b) => a.start - b.start);
}
