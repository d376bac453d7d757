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
