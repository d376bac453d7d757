import type { ConcernSet } from '../concern';

export const currencies: ConcernSet = {
  id: 'currencies',
  kind: 'feature',
  trigger:
    /\b(multi.?currency|(multiple|other|foreign|several) currencies|currency (conversion|support|switcher|converter)|exchange rates?)\b|환율|다중 ?통화/,
  hides: ['payments'],
  ideaOnly: true,
  names: /\bprice\b/,
  thing: 'price',
  concerns: [
    {
      id: 'reach',
      slot: 'outcome',
      essential: true,
      topic: 'Shown or charged',
      text: 'Are other currencies only shown, or are amounts also kept and charged in them?',
      why: 'Showing is formatting; charging changes every total and report.',
      options: [
        'Amounts are kept in one base currency, and converted only for display',
        'Each amount is kept and charged in the currency that the user chose',
      ],
    },
    {
      id: 'rates',
      slot: 'design',
      essential: true,
      topic: 'Source of rates',
      text: 'Where do the exchange rates come from?',
      why: 'Rates move, so a total has to say which one it used.',
      options: [
        'Rates are fetched once a day from a rate service, and stored with their date',
        'An admin enters the rates',
        'Each currency has prices of its own, and nothing is converted',
      ],
      settledBy: /\b(ecb|rate (service|api|provider)|fixed rates?)\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a price',
      text: 'What do you keep about each price?',
      why: 'An amount with no currency beside it will be added to another one.',
      options: [
        'A price has an amount in cents, a currency code, an exchange rate and a rate date',
        'A price has an amount in cents, a currency code and a base amount in cents',
      ],
    },
    {
      id: 'rounding',
      slot: 'rule',
      topic: 'Rounding',
      text: 'When is an amount rounded?',
      why: 'Yen have no decimals, and rounded lines may not add up to a rounded total.',
      options: [
        'Each line is rounded to the smallest unit of its currency, and the total is the sum of the lines',
        'Only the total is rounded, to the smallest unit of its currency',
      ],
      settledBy: /\bround/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each brings rules of its own.',
      options: ['Taxes by country', 'Choosing the currency by location', 'Cryptocurrencies'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a conversion',
      text: 'Give one amount and one rate: what must show?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'At a rate of 2, an amount of 10 shows as 20 with the sign and decimals of the chosen currency',
        'Amounts saved before the change keep their value, in the base currency',
      ],
    },
    {
      id: 'missing',
      slot: 'failure',
      topic: 'No rate',
      text: 'What if there is no current rate?',
      why: 'A rate of zero gives everything away.',
      options: [
        'When a rate is unavailable, the last stored one is used, and its date is shown',
        'When a rate is unavailable, the amount shows in the base currency with a notice',
      ],
    },
    {
      id: 'past',
      slot: 'edge',
      topic: 'Past amounts',
      text: 'Does a past amount change when the rate does?',
      why: 'Receipts and books must not move.',
      options: [
        'A completed transaction keeps the rate at which it was made',
        'Past amounts always show at the current rate',
      ],
    },
  ],
};
