import { UNIT_NAMES as ENGLISH_NAMES } from './english/comparisons';
import { UNIT_NAMES as KOREAN_NAMES } from './korean/comparisons';
import { stem } from './words';

/** Each unit in the smallest of its kind. */
const SIZES = {
  millisecond: ['time', 1],
  second: ['time', 1000],
  minute: ['time', 60_000],
  hour: ['time', 3_600_000],
  day: ['time', 86_400_000],
  week: ['time', 604_800_000],
  month: ['time', 2_592_000_000],
  year: ['time', 31_104_000_000],
  kilobyte: ['size', 1],
  megabyte: ['size', 1000],
  gigabyte: ['size', 1_000_000],
} as const;

const UNITS = new Map(
  Object.entries(SIZES).flatMap(([unit, size]) =>
    [unit, ...(ENGLISH_NAMES[unit] ?? []), ...(KOREAN_NAMES[unit] ?? [])].map(
      (name) => [stem(name), size] as const,
    ),
  ),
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
