import type { ConcernSet } from '../concern';

export const payments: ConcernSet = {
  id: 'payments',
  kind: 'feature',
  trigger:
    /\b(payments?|checkout|billing|paywall|stripe|paypal|donations?|paid (plans?|tiers?)|subscription (plans?|tiers?)|(?<=(add|paid|monthly) )subscriptions|pay (by|with|for|online)|charge (customers|users|cards?))\b|결제|支付|決済|\b(pagos?|paiements?|zahlung\w*)\b/,
  unless: /\b(git|branch|graphql|rss|library books?)\b/,
  hides: ['integrations'],
  fromScratch: true,
  thing: 'payment',
  concerns: [
    {
      id: 'model',
      slot: 'outcome',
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
      settledBy:
        /\b(one.(off|time)|pay once|subscription|recurring|marketplace|donation|per month|monthly)|구독|일회/,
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
      settledBy:
        /\b(stripe|paypal|adyen|paddle|braintree|square|mollie|razorpay|toss|klarna|lemon ?squeezy)|토스/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a payment',
      text: 'What do you keep about each payment?',
      why: 'These fields are what support and accounting will have to go on.',
      options: [
        'A payment has an amount in cents, a currency, a status (pending, paid, failed), a customer id and a provider reference',
        'A payment has an amount in cents, a currency, a tax amount, a status (pending, paid, failed), a billing address and a receipt number',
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
      settledBy:
        /\b(pci|card (numbers?|details|data)|hosted (page|checkout)|stripe checkout)|카드 ?(번호|정보)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which parts of taking money can wait?',
      why: 'Each of these is about as much work as the payment itself.',
      options: ['Refunds', 'Multiple currencies', 'Discount codes', 'Saved cards', 'Tax calculation'],
    },
    {
      id: 'confirmation',
      slot: 'security',
      topic: 'When a payment counts',
      text: 'What makes a payment count as paid?',
      why: 'A browser can close, or lie, between the charge and your success page.',
      options: [
        'A payment counts as paid only after a signed webhook from the provider says so',
        'A payment counts as paid once our server has fetched its status from the provider',
      ],
      settledBy: /\bwebhook/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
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
      settledBy: /\b(declin|payment fails|failed payment)|거절|결제.{0,4}실패/,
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
      settledBy: /\b(idempoten|twice|double.(charg|click)|duplicate)|중복/,
    },
  ],
};
