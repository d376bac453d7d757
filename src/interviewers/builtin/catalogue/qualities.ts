import { anyOf } from '../english';

/** Words that pick out some things by a rule that they do not state, with the rules that are commonly meant. */
export const QUALITIES: { words: string; rules: string[] }[] = [
  {
    words: 'old stale inactive unused idle abandoned dormant outdated',
    rules: [
      'after a time without activity that can be set, 30 days by default',
      'after 24 hours without activity',
      'one year after it was created',
    ],
  },
  { words: 'recent', rules: ['for 7 days after its last change', 'while it is among the latest 20'] },
  {
    words: 'duplicate duplicated identical',
    rules: [
      'when another one has exactly the same content, whatever its name',
      'when another one has the same name or key, ignoring case and spacing',
    ],
  },
  {
    words: 'similar related',
    rules: [
      'by the number of tags and words that it shares with the other',
      'by how often the same people chose both',
      'only when someone has linked the two by hand',
    ],
  },
  {
    words: 'broken dead unreachable failing',
    rules: ['after 3 failed checks in a row', 'after one failed check'],
  },
  {
    words: 'popular trending top best-selling',
    rules: ['when it is among the 10 most used of the last 7 days', 'when it is among the 10 most used ever'],
  },
  {
    words: 'large big slow expensive',
    rules: ['above a threshold that can be set', 'when it is among the 10 highest by that measure'],
  },
  {
    words: 'overdue late unpaid',
    rules: ['from the day after it was due', 'after a grace period of 7 days'],
  },
  {
    words:
      'suspicious spam abusive offensive inappropriate distracting important urgent fraudulent toxic sensitive unwanted',
    rules: [
      'when it matches a list or rule that can be edited',
      'when a person has marked it so',
      'when a classifier says so, and a person can overrule that',
    ],
  },
];

export const QUALITY = anyOf(QUALITIES.map(({ words }) => words).join(' '));
