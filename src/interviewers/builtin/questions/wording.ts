import { listed } from '../../../text/phrases';
import type { Fact } from '../../../workspace/survey';
import type { Action } from '../action';
import type { ConcernSet } from '../catalogue/concern';
import { SETS } from '../catalogue/sets';
import { gerund, participle, plural, singular, withArticle, withoutStop } from '../english';
import { isSentence } from '../reading/sentence';
import type { Situation } from '../situation';

/** A long title is quoted once, and would be tiresome after that. */
const LONGEST_TITLE = { atFirst: 80, later: 36 };
const LONGEST_SYMPTOM = 120;
const LONGEST_QUALIFIER = 50;
const LONGEST_USE = 120;
/** Nobody enters these, so none can be entered wrongly. */
const SET_BY_PRODUCT = /(?:^|_)(?:id|at|time|count|status|owner|clicks|views|creat\w+|updat\w+)(?:_|$)/;

export function symptomOf(headline: string): string {
  return headline.replace(/^(?:fix|bug)\W+/i, '');
}

/** The user's noun or action. Failing both, a question quotes the idea as a title, which suits any language. */
export function featureOf(situation: Situation, mayQuote = true): string {
  const { subject, sets, projectType, mode, questions } = situation;
  const { feature, headline, action } = subject;
  if (sets.lead?.kind === 'repair') return sets.lead.id.endsWith('-fix') ? 'the fix' : 'this change';
  if (feature) return feature;
  if (mode === 'revision') return 'the new need';
  if (projectType === 'greenfield' && (action || sets.lead || !mayQuote)) return 'the product';
  if (action) return `${gerund(action.verb)} ${plural(action.thing)}`;
  const thing = thingOf({ subject, sets });
  if (sets.lead?.fromScratch && thing) return plural(thing);
  if (sets.lead?.kind === 'feature')
    return `the ${sets.lead.id
      .replace(/-feature$|s$/, '')
      .replace('-', ' ')
      .replace(/^ai$/, 'AI')} feature`;
  if (subject.thing && /\p{sc=Hangul}/u.test(headline)) return plural(subject.thing);
  const longest = questions.length === 0 ? LONGEST_TITLE.atFirst : LONGEST_TITLE.later;
  if (mayQuote && headline.length <= longest && /^[^"]*\p{L}[^"]*$/u.test(headline)) return `"${headline}"`;
  return projectType === 'greenfield' ? 'the product' : 'the new feature';
}

/** What a set's questions are about. The general ones are about the same thing as the lead's. */
export function thingOf(
  { subject, sets }: Pick<Situation, 'subject' | 'sets'>,
  set = sets.lead,
): string | undefined {
  if (set?.names) {
    const [name] = set.names.exec(subject.headline.toLowerCase()) ?? [];
    return name === undefined ? set.thing : singular(name);
  }
  return subject.thing ?? sets.lead?.thing ?? set?.thing;
}

/** The label of a fact, unless the workspace has several of its kind. */
export function soleFact({ facts }: Situation, kind: Fact['kind']): string | undefined {
  const labels = new Set(facts.filter((fact) => fact.kind === kind).map(({ label }) => label));
  return labels.size === 1 ? [...labels][0] : undefined;
}

/** Gives a catalogue text in the user's nouns, or undefined when it names something unknown. */
export function fillerFor(
  situation: Situation,
  set: ConcernSet | undefined,
): (template: string, isOption?: boolean) => string | undefined {
  const thing = thingOf(situation, set);
  const { action, headline } = situation.subject;
  const values: Record<string, string | undefined> = {
    ...(action && actionWords(action, headline)),
    ...answerWords(situation, thing),
    extra: extraOf(situation),
    name: situation.subject.feature?.replace(/^the /, ''),
    symptom: headline.length <= LONGEST_SYMPTOM ? `"${symptomOf(headline)}"` : 'the bug',
    thing,
    things: thing && plural(thing),
    'a thing': thing && withArticle(thing),
    database: soleFact(situation, 'database'),
    login: soleFact(situation, 'auth'),
  };
  return (template, isOption = false) => {
    const valueOf = (name: string) => (name === 'feature' ? featureOf(situation, !isOption) : values[name]);
    const parts = template.split(/\{([a-z ]+)\}/).map((part, index) => (index % 2 ? valueOf(part) : part));
    // `{how}` may be empty.
    return parts.includes(undefined) ? undefined : parts.join('').replace(/ +(?=[ ,?:]|\. |$)/g, '');
  };
}

/** What the user has typed so far: `use` is their account of the main use, and `fields` two that someone enters. */
function answerWords({ typed }: Situation, thing = ''): Record<string, string | undefined> {
  const [use] = typed
    .filter(({ concern = '' }) => /\.(?:outcome|expected|gap)$/.test(concern))
    .map(({ text }) => withoutStop(text))
    .filter((text) => text.length <= LONGEST_USE && isSentence(text) && !text.includes(': '))
    .sort((a, b) => b.length - a.length);
  const owner = `${thing.replaceAll(' ', '_')}.`;
  const entered = typed
    .flatMap(({ fields = [] }) => fields)
    .filter(({ name, type, required }) => required && name.startsWith(owner) && !/boolean|array/.test(type))
    .map(({ name }) => name.slice(owner.length))
    .filter((name) => /^\w+$/.test(name) && !SET_BY_PRODUCT.test(name));
  return {
    use,
    fields: listed(entered.slice(0, 2), 'or').replaceAll('_', ' ') || undefined,
  };
}

/** The "spaced repetition" of "a flashcard app with spaced repetition", unless a set or an answer deals with it. */
function extraOf({ subject, typed }: Situation): string | undefined {
  const [, extra] = / with ((?:an? )?[a-z-]+(?: [a-z-]+){0,2})$/.exec(subject.headline) ?? [];
  if (!extra || !subject.feature || /^(?:the|my|our|their|no|other|each) /.test(extra)) return undefined;
  const isKnown =
    SETS.some(({ trigger }) => trigger?.test(`with ${extra}`)) ||
    typed.some(({ round, text }) => round !== 0 && text.toLowerCase().includes(extra));
  return isKnown ? undefined : extra;
}

/** The examples are for "let users snooze a bookmark until a date" and "rename photos by their date". */
function actionWords(
  { verb, thing, actor, qualifier }: Action,
  headline: string,
): Record<string, string | undefined> {
  const done = participle(verb);
  const isUsable =
    qualifier.length <= LONGEST_QUALIFIER &&
    /^(?:until|(?:in)?to|by|via|with|for|as|between|every|based|according|using|from|after|when) \S/i.test(
      qualifier,
    );
  const how = isUsable ? qualifier.replace(/\b(?:my|our)\b/g, 'the') : '';
  const basis = /^(?:by|based on|according to|using) (.+)/.exec(how)?.[1]?.replace(/\bthey were\b/, 'it was');
  return {
    verb,
    doing: gerund(verb),
    done,
    'a done thing': withArticle(`${done} ${thing}`),
    batch: /\b(?:all|bulk|batch|multiple|several|many|two|old)\b/i.test(headline)
      ? undefined
      : `a batch of ${plural(thing)}`,
    actor: /\b(?:users?|people|someone|anyone)$/.test(actor ?? '') ? undefined : actor,
    /** "until a date" */
    how,
    'time field': how.startsWith('until ')
      ? `${done} until`
      : verb.endsWith('schedule')
        ? 'due at'
        : undefined,
    until: how.startsWith('until ') ? how : undefined,
    /** "their date" */
    basis,
    lacks: basis
      ? `lacks ${basis.replace(/^their /, 'its ').replace(/^(?=\w+$)/, 'its ')}`
      : `cannot be ${done}`,
  };
}
