import { stem } from './words';

/** Each unit in the smallest of its kind. */
const UNITS = new Map(
  Object.entries({
    'ms millisecond': ['time', 1],
    'sec second 초': ['time', 1000],
    'min minute 분': ['time', 60_000],
    'h hr hour 시간': ['time', 3_600_000],
    'day 일': ['time', 86_400_000],
    'week 주': ['time', 604_800_000],
    'month 개월': ['time', 2_592_000_000],
    'year 년': ['time', 31_104_000_000],
    'kb kilobyte': ['size', 1],
    'mb megabyte': ['size', 1000],
    'gb gigabyte': ['size', 1_000_000],
  } as const).flatMap(([names, unit]) => names.split(' ').map((name) => [stem(name), unit] as const)),
);

export interface Quantity {
  /** "60 minutes" and "1 hour" have the same one. */
  amount: string;
  /** `time`, `size`, or empty for any other number. */
  kind: string;
}

const isNumber = (word = '') => /^\d/.test(word);

/** Parts a sentence's stems into its numbers, with their units, and the rest. */
export function quantitiesIn(stems: readonly string[]): { quantities: Quantity[]; rest: string[] } {
  const quantities = stems.flatMap((word, at) => {
    if (!isNumber(word)) return [];
    const [kind, size] = UNITS.get(stems[at + 1] ?? '') ?? [];
    return kind ? { kind, amount: `${Number(word) * size} ${kind}` } : { kind: '', amount: word };
  });
  const rest = stems.filter((word, at) => !isNumber(word) && !(isNumber(stems[at - 1]) && UNITS.has(word)));
  return { quantities, rest };
}
