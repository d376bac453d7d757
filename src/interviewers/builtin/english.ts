/** Just enough English grammar to put the user's nouns into a question. */

const IRREGULAR: [singular: string, plural: string][] = [
  ['person', 'people'],
  ['child', 'children'],
  ['analysis', 'analyses'],
  ['quiz', 'quizzes'],
  ['shelf', 'shelves'],
  ['movie', 'movies'],
  ['cookie', 'cookies'],
  ['calorie', 'calories'],
  ['cache', 'caches'],
  ['status', 'statuses'],
  ['bus', 'buses'],
  ['alias', 'aliases'],
];

export function isPlural(word: string): boolean {
  return (
    IRREGULAR.some(([, many]) => many === word) ||
    (/^[a-z-]{2,}[^sui']s$/.test(word) &&
      !/(ics|news|series|species|alias|canvas|https|always|kubernetes|redis|postgres)$/.test(word))
  );
}

export function singular(noun: string): string {
  return noun.replace(/[a-z-]+$/, (word) => {
    if (!isPlural(word)) return word;
    const irregular = IRREGULAR.find(([, many]) => many === word);
    return irregular?.[0] ?? word.replace(/(?<=..)ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|s$/, '');
  });
}

export function plural(noun: string): string {
  return noun.replace(/[a-z]+$/i, (word) => {
    const irregular = IRREGULAR.find(([one]) => one === word);
    if (irregular) return irregular[1];
    if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
    return /(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
  });
}

export function withArticle(noun: string): string {
  return `${/^(?!us[ae]|uni|url|eu|one)[aeiou]|^hour/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** A pattern for any of the words in a list that is separated by white space. `_` stands for a space. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
}

export function withoutStop(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s.!。;,:]/.test(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

const PARTICIPLES = new Map(
  `split:split send:sent resend:resent hide:hidden unhide:unhidden show:shown find:found lend:lent sell:sold buy:bought pay:paid
  read:read set:set reset:reset put:put run:run rerun:rerun freeze:frozen withdraw:withdrawn draw:drawn write:written
  rewrite:rewritten keep:kept hold:held take:taken choose:chosen leave:left see:seen tell:told teach:taught cut:cut undo:undone
  redo:redone rebuild:rebuilt give:given get:got make:made build:built`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const DOUBLES =
  /^(?:un|re)?[^aeiou]*[aeiou][bdgmnpt]$|^(?:un)?(?:star|blur)$|(?:cancel|label|mit|fer|format)$/;
const doubled = (verb: string) => (DOUBLES.test(verb) ? verb + verb.slice(-1) : verb);

export function gerund(verb: string): string {
  return verb.replace(/^\w+/, (word) => `${doubled(word).replace(/(?<=[^eo])e$/, '')}ing`);
}

export function participle(verb: string): string {
  return verb.replace(
    /^\w+/,
    (word) =>
      PARTICIPLES.get(word) ??
      `${doubled(word)
        .replace(/(?<=[^aeiou])y$/, 'i')
        .replace(/e$/, '')}ed`,
  );
}

export const DETERMINERS = anyOf('a an the my our their your his her its all each every some any');

const BOUNDARY = new RegExp(
  `[,.;:!?(]| - | ${anyOf(`that which who to for with without so in into on onto from using where when whenever by as via of
    at and or but if like between across per after before from every each based about over under while than I we they you is are
    can should must will until through within called named according automatically again publicly privately permanently temporarily manually`)}(?= |$)`,
  'i',
);

/** The words up to the first preposition or clause. */
export function leadingPhrase(text: string): string {
  const [opening = ''] = /^(?:each|every) /i.exec(text) ?? [];
  const rest = ` ${text.slice(opening.length)}`;
  return opening + rest.slice(0, BOUNDARY.exec(rest)?.index).trim();
}
