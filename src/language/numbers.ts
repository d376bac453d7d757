import { words } from './words';

const SPELLED = new Map<string, number>([
  ...'zero one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, value): [string, number] => [word, value]),
  ...Object.entries({
    once: 1,
    twice: 2,
    single: 1,
    fifteen: 15,
    twenty: 20,
    thirty: 30,
    fifty: 50,
    sixty: 60,
    ninety: 90,
    hundred: 100,
    thousand: 1000,
  }),
]);

/** Digits that stand as a number. Those inside a name, as in `sha256` or `v2`, do not. */
const FIGURE = /(?<![\p{sc=Latin}\d_.])\d+(?:,\d{3})*(?:\.\d+)?/gu;

/**
 * The numbers of a text, each in one spelling. Small ones that are spelled out count too, unless `digitsOnly`:
 * "one" is as often a pronoun, so it may vouch for a 1 but need not be vouched for.
 */
export function numbersIn(text: string, { digitsOnly = false } = {}): Set<string> {
  const figures = (text.match(digitsOnly ? FIGURE : /\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).map((figure) =>
    Number(figure.replaceAll(',', '')),
  );
  const spelled = digitsOnly ? [] : words(text).flatMap((word) => SPELLED.get(word) ?? []);
  return new Set([...figures, ...spelled].map(String));
}
