import type { SetOfQuestions } from '../ChecklistItem';

export const refunds: SetOfQuestions = {
  id: 'refunds',
  name: 'refunds',
  items: [
    {
      id: 'extent',
      slot: 'purpose',
      essential: true,
      topic: 'Kind of refund',
      text: 'Is a refund always for the whole payment?',
      why: 'Partial refunds need a running balance for each payment.',
      options: [
        'A refund returns the whole payment to the original method',
        'A refund returns any amount up to what is left of the payment',
        'A refund is given as store credit',
      ],
    },
    {
      id: 'who',
      slot: 'design',
      topic: 'Who refunds',
      text: 'Who can start a refund?',
      why: 'It sends money out, and cannot be taken back.',
      options: [
        'Only staff can issue a refund',
        'Customers ask for a refund, and staff approve it',
        'Customers can refund themselves',
      ],
    },
    {
      id: 'window',
      slot: 'rule',
      topic: 'Time limit',
      text: 'How long after a payment can it be refunded?',
      why: 'Providers have limits of their own.',
      options: [
        'A payment can be refunded for 30 days',
        'A payment can be refunded for as long as the provider allows',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which related cases can wait?',
      why: 'Each follows different rules at the provider.',
      options: ['Chargebacks and disputes', 'Exchanges', 'Postage labels'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of a refund',
      text: 'What must be true after a refund?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        "Refunding a paid test payment returns the money once, and the payment's history shows the refund",
        'Refunding a paid test payment withdraws what was bought, and tells the customer',
      ],
    },
    {
      id: 'refused',
      slot: 'failure',
      topic: 'Failed refund',
      text: 'What happens when the provider refuses a refund?',
      why: 'Your records must not say that money went back when it did not.',
      options: [
        'A refund that the provider refuses is marked failed with the reason, and can be tried again',
        'A refund that the provider refuses is passed to staff to settle by hand',
      ],
    },
    {
      id: 'excess',
      slot: 'edge',
      essential: true,
      topic: 'Refunding too much',
      text: 'What happens when refunds would add up to more than was paid?',
      why: 'Two clicks, or two people, can each refund the same payment.',
      options: [
        'A refund that would take the total above the amount paid is refused, even when two arrive at once',
        'A refund that would take the total above the amount paid is cut to what is left',
      ],
    },
  ],
};
