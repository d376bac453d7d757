interface Measure {
  question: string;
  /** Each completes '"fast" means …'. */
  options: string[];
}

/** Ways to pin down a vague word. The first row whose pattern matches the word is used. */
const MEASURES: (Measure & { terms: RegExp })[] = [
  {
    terms: /slower/,
    question: 'How much longer than today may it take?',
    options: [
      'more than 10% over the median time of today',
      'more than 100 ms over the median time of today',
    ],
  },
  {
    terms: /faster|quicker/,
    question: 'By how much, compared with today?',
    options: ['in at most half the median time of today', 'within 1 second, 95 times in 100'],
  },
  {
    terms:
      /fast|quick|rapid|speed|slow|snappy|instant|real.time|prompt|timely|perform|latency|responsive|lag|delay|efficien/,
    question: 'How fast, and measured where?',
    options: [
      'within 1 second from the action to the visible result, 95 times in 100',
      'within 200 ms for 95% of calls, measured in the code that does the work',
      'within 10 seconds, with progress shown meanwhile',
    ],
  },
  {
    terms: /secur|safe|protect|privat/,
    question: 'Protected against what?',
    options: [
      'that nobody can read or change data that belongs to someone else',
      'that secrets and personal data never appear in logs or error messages',
      'that data is encrypted in transit and at rest',
    ],
  },
  {
    terms: /reliab|robust|stable|resilien|availab|graceful|proper|correct/,
    question: 'What must hold when something goes wrong?',
    options: [
      'that a failure loses no saved data, and shows a message that names the cause',
      'that a failed step is tried 3 times before the user sees an error',
      'that 99.9% of requests in a month succeed',
    ],
  },
  {
    terms: /scal|large|big|huge|many|lots?\b|numerous|heavy|high|massive/,
    question: 'Up to how many, or how much?',
    options: ['up to 1,000 items', 'up to 100,000 items', 'up to 10 million items'],
  },
  {
    terms: /few|several|some|small|couple/,
    question: 'How many, at most?',
    options: ['at most 3', 'at most 10', 'at most 100'],
  },
  {
    terms: /frequent|often|regular|periodic|occasional/,
    question: 'How often?',
    options: ['once an hour', 'once a day', 'every 5 minutes'],
  },
  {
    terms: /easy|easi|simple|intuitive|friendly|usable|seamless|smooth|convenient|straightforward/,
    question: 'What would you watch someone do to tell?',
    options: [
      'that a first-time user finishes the main task within 2 minutes, without help',
      'that the main task takes at most 3 steps',
    ],
  },
  {
    terms: /nice|beautiful|pretty|modern|attractive|elegant|sleek|polished/,
    question: 'Compared with what?',
    options: [
      "that it uses only the platform's standard controls and styles",
      'that it matches a mock-up approved before the work starts',
    ],
  },
  {
    terms: /etc|so on|so forth|the like|limited to|other|similar|and more/,
    question: 'What else belongs on that list?',
    options: [
      'nothing more: the list is complete',
      'that further cases can be added later, and none is built now',
    ],
  },
  {
    terms:
      /^(if|where|when|as) |ideally|preferabl|possibl|probabl|perhaps|usually|normally|typically|generally|mostly|try/,
    question: 'Is it required or not?',
    options: [
      'that it is required in every case',
      'that it is optional, and the work is accepted without it',
    ],
  },
];

export function measureFor(term: string): Measure | undefined {
  return MEASURES.find(({ terms }) => terms.test(term.toLowerCase()));
}

export const ANY_MEASURE: Measure = {
  question: 'What could someone observe or measure to tell?',
  options: [
    'that it meets the acceptance criteria of this seed, and nothing further',
    'that the author of this seed approves it after a demonstration',
  ],
};
