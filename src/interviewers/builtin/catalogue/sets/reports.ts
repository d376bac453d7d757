import type { ConcernSet } from '../concern';

export const reports: ConcernSet = {
  id: 'reports',
  kind: 'feature',
  trigger:
    /\b(dashboards?|analytics|(?<!(bug|crash|error|to|users|can) )reports?(?! (button|link|abuse|an? ))|reporting|charts?|statistics|kpis?|leaderboard)\b|대시보드|통계/,
  hides: ['screens'],
  thing: 'figure',
  concerns: [
    {
      id: 'question',
      slot: 'outcome',
      essential: true,
      topic: 'Question to answer',
      text: 'Which question should someone be able to answer from {feature}?',
      why: 'A figure that answers no question is never looked at again.',
      options: [
        'It shows how the main figures change over time',
        'It shows what needs attention right now',
        'It compares people, products or groups over one period',
      ],
    },
    {
      id: 'period',
      slot: 'design',
      topic: 'Period',
      text: 'Which period does it cover?',
      why: 'Free ranges rule out totals that are worked out in advance.',
      options: [
        'It covers the last 30 days, by day',
        'It covers any date range that the viewer picks',
        'It covers one calendar month at a time',
      ],
      settledBy: /\b(date range|last \d+|monthly|weekly|daily|per (day|week|month))/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a figure',
      text: 'Which figures does it show? List them like this: an order count, a revenue total, a date.',
      why: 'Each needs one definition that everyone accepts.',
      options: [
        'A figure has a name, a value, a unit and a date',
        'A figure has a name, a group, a value and a previous value',
      ],
    },
    {
      id: 'freshness',
      slot: 'rule',
      essential: true,
      topic: 'Freshness',
      text: 'How old may the figures be?',
      why: 'Live figures put their load on the main database.',
      options: [
        'Figures may be up to 1 hour old, and show when they were worked out',
        'Figures are worked out afresh on each view',
        'Figures are worked out once a night',
      ],
      settledBy: /\b(real.time|live|refresh|up to \d+ \w+ old)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'They turn one report into a reporting tool.',
      options: ['Custom layouts', 'Exporting', 'Alerts on thresholds', 'Forecasts'],
    },
    {
      id: 'viewers',
      slot: 'security',
      topic: 'Viewers',
      text: 'Who may see the figures?',
      why: 'Totals can give away what single records hide.',
      options: ['Viewers see figures only for records that they may see', 'Only admins see the figures'],
      settledBy: /\b(only admins?|admin dashboard|permission)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of the figures',
      text: 'What proves that the figures are right?',
      why: 'A wrong number looks just like a right one.',
      options: [
        'On a fixed sample of data, every figure equals the value worked out by hand',
        'For last month, every total equals the one in the existing records',
      ],
    },
    {
      id: 'missing',
      slot: 'failure',
      topic: 'Missing data',
      text: 'What is shown when a figure cannot be worked out?',
      why: 'A zero in its place is a false statement.',
      options: [
        'A figure that fails to load shows as unavailable, never as zero, and the others still show',
        "A figure that fails to load shows its last known value with that value's time",
      ],
    },
    {
      id: 'boundary',
      slot: 'edge',
      topic: 'Edge of a day',
      text: 'Which day does an event just before midnight belong to?',
      why: 'Two time zones give two different totals.',
      options: [
        'An event at 23:59 counts towards that day in one fixed time zone, for every viewer',
        "An event at 23:59 counts towards that day in the viewer's own time zone",
      ],
      settledBy: /\b(utc|time ?zone)/,
    },
  ],
};
