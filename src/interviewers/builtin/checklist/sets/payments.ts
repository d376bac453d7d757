import type { SetOfQuestions } from '../ChecklistItem';

export const payments: SetOfQuestions = {
  id: 'payments',
  name: 'payments',
  turnsOn: 'auth',
  items: [
    {
      id: 'model',
      slot: 'purpose',
      essential: true,
      topic: 'Kind of payment',
      text: 'Which kind of payment comes first?',
      why: 'One-off charges, subscriptions and payouts need different records and different provider features.',
      options: [
        'Customers pay once for each purchase, by card',
        'Customers pay a recurring subscription',
        'Customers pay an invoice through a link',
        'Buyers pay sellers, and the platform keeps a fee',
      ],
    },
    {
      id: 'provider',
      slot: 'design',
      essential: true,
      topic: 'Payment provider',
      text: 'Who processes the payments?',
      why: 'The provider fixes the API, the fees and the countries that you can sell in.',
      options: [
        'Stripe processes the payments',
        'PayPal processes the payments',
        'Paddle processes the payments, and handles sales tax as the seller of record',
      ],
    },
    {
      id: 'cards',
      slot: 'rule',
      essential: true,
      topic: 'Card details',
      text: 'Where do customers enter their card details?',
      why: 'If card numbers touch your servers, the whole of PCI DSS applies to you.',
      options: [
        "Card details are entered on the provider's hosted page and never reach our servers",
        "Card details are entered in the provider's fields embedded in our page, and we keep only a token",
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which parts of taking money can wait?',
      why: 'Each of these is about as much work as the payment itself.',
      options: ['Refunds', 'Multiple currencies', 'Discount codes', 'Saved cards'],
    },
    {
      id: 'confirmation',
      slot: 'rule',
      topic: 'When a payment counts',
      text: 'What makes a payment count as paid?',
      why: 'A browser can close, or lie, between the charge and your success page.',
      options: [
        'A payment counts as paid only after a signed webhook from the provider says so',
        'A payment counts as paid once our server has fetched its status from the provider',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of payment',
      text: 'After a successful test payment, what must be true?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Paying with a valid test card records one paid payment for the exact price, and shows a confirmation',
        'Paying with a valid test card unlocks the purchase within 10 seconds',
        'Paying with a valid test card sends the customer a receipt with the amount',
      ],
    },
    {
      id: 'declined',
      slot: 'failure',
      topic: 'Declined payment',
      text: 'What happens when a card is declined?',
      why: 'Declines are routine, and each one is a customer who wanted to pay.',
      options: [
        'A declined card shows the reason, delivers nothing, and lets the customer try another card',
        'A declined card cancels the purchase, and the customer starts again',
      ],
    },
    {
      id: 'duplicates',
      slot: 'edge',
      essential: true,
      topic: 'Double charges',
      text: 'What happens when the same payment is submitted twice, by a double click or a retry?',
      why: 'Without an idempotency key, the customer is charged twice.',
      options: [
        'Submitting the same payment twice charges once, and returns the first result',
        'Submitting the same payment twice charges once, and refuses the second attempt with a message',
      ],
    },
  ],
};
