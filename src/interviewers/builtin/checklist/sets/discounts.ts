import type { SetOfQuestions } from '../ChecklistItem';

export const discounts: SetOfQuestions = {
  id: 'discounts',
  name: 'discount codes',
  items: [
    {
      id: 'kind',
      slot: 'purpose',
      essential: true,
      topic: 'Kind of discount',
      text: 'What does a discount take off, and from what?',
      why: 'A share of the total and a sum per item round and refund differently.',
      options: [
        "A discount takes a percentage or a fixed amount off the order's total, before tax and shipping",
        'A discount takes a percentage off chosen products only',
        'A discount waives the shipping cost',
      ],
    },
    {
      id: 'issue',
      slot: 'design',
      topic: 'Issuing',
      text: 'Who creates discounts, and how does a customer get one?',
      why: 'A shared code will be posted online.',
      options: [
        'Admins create shared codes, which customers type in at checkout',
        'Each customer gets a code of their own, which works once',
        'Discounts apply by themselves to every order that qualifies',
      ],
    },
    {
      id: 'stacking',
      slot: 'rule',
      essential: true,
      topic: 'Combining',
      text: 'Can two discounts be used on one order?',
      why: 'Stacked ones can bring a price below zero.',
      options: [
        'An order takes at most one discount, and its total never goes below zero',
        'Discounts can be combined, in the order of entry, and the total never goes below zero',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is a pricing rule of its own.',
      options: ['Gift cards', 'Buy-one-get-one offers', 'Referral rewards'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of a discount',
      text: 'Give one order with its numbers: what is the total with and without a discount?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'An order of 50 with a valid 10 percent discount totals 45, as worked out on the server',
        'Removing a discount from an order restores the full total',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      topic: 'A code that does not work',
      text: 'What does a customer see for a code that is unknown, expired or used up?',
      why: 'This is the moment at which they leave.',
      options: [
        'An unknown, expired or used-up code is refused with the reason, and the order stays as it was',
        'Every code that does not work is refused with one and the same message',
      ],
    },
    {
      id: 'race',
      slot: 'edge',
      topic: 'The last use',
      text: 'What if two orders take the last use of a discount at once?',
      why: 'A check followed by a write lets both through.',
      options: [
        'Of two simultaneous orders for the last use of a discount, exactly one gets it',
        'Of two simultaneous orders for the last use of a discount, both get it',
      ],
    },
  ],
};
