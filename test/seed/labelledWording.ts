import { readFileSync } from 'node:fs';

const parts = readFileSync('test/fixtures/seeds/wording.txt', 'utf8').split(/^\[.*\]$/m);

export const [TUNING, HELD_OUT] = parts.slice(1).map((part) =>
  Array.from(part.matchAll(/^(vague|exact) (.*)$/gm), ([, label, text]) => ({
    text,
    isVague: label === 'vague',
  })),
);

export function measure(sentences: typeof TUNING, flags: (text: string) => boolean) {
  const count = (isVague: boolean, flagged: boolean) =>
    sentences.filter((each) => each.isVague === isVague && flags(each.text) === flagged).length;
  const [hits, misses, alarms, passes] = [
    count(true, true),
    count(true, false),
    count(false, true),
    count(false, false),
  ];
  const spread = Math.sqrt((hits + alarms) * (hits + misses) * (passes + alarms) * (passes + misses));
  return {
    precision: hits / (hits + alarms),
    recall: hits / (hits + misses),
    matthews: (hits * passes - alarms * misses) / spread,
  };
}
