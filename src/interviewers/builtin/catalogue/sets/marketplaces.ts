import type { ConcernSet } from '../concern';

export const marketplaces: ConcernSet = {
  id: 'marketplaces',
  kind: 'feature',
  trigger: /\b(marketplace|classifieds?|job board|auction (site|app)|buy and sell)\b|중고 ?거래/,
  unless: /\b(vs ?code|aws|github|extension) marketplace/,
  fromScratch: true,
  ideaOnly: true,
  names: /\blisting\b/,
  thing: 'listing',
  concerns: [
    {
      id: 'deal',
      slot: 'outcome',
      essential: true,
      topic: 'How a deal is made',
      text: 'Once someone wants what is listed, how is the deal made?',
      why: 'Taking the money makes you liable for it.',
      options: [
        'The two sides get in touch through the product, and settle the rest themselves',
        'The buyer pays in the product, and the seller is paid out after delivery',
        'People bid until a set time, and the highest bid wins',
      ],
    },
    {
      id: 'finding',
      slot: 'design',
      topic: 'Finding a listing',
      text: 'How do people find a listing?',
      why: 'Each filter is a field that sellers must fill in.',
      options: [
        'People search by words, and filter by category, price and place',
        'People browse the newest listings by category',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a listing',
      text: 'What does a listing say? List fields like this: a title, a price, a condition (new, used).',
      why: 'These become the form, the filters and the types in the code.',
      options: [
        'A listing has a title, a description, a price, a list of photos, a seller id and a status (open, reserved, closed)',
        'A listing has a title, a category, a location, a contact email and an expiry date',
      ],
    },
    {
      id: 'trust',
      slot: 'rule',
      essential: true,
      topic: 'Who may list',
      text: 'Who may put up a listing, and is it checked first?',
      why: 'Open listings draw scams within days.',
      options: [
        'Anyone with a verified email may list, and an admin can take a listing down',
        'A listing shows only after an admin has approved it',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'None matters before there are listings.',
      options: ['Ratings of sellers', 'Shipping labels', 'Promoted listings'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a deal',
      text: 'With one account on each side, what proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'A listing made by one user is found by a second, whose response reaches the first',
        'A closed listing no longer shows in searches',
      ],
    },
    {
      id: 'foreign',
      slot: 'failure',
      topic: "Someone else's listing",
      text: 'What happens when someone tries to change a listing that is not theirs?',
      why: 'Ids in addresses are easy to guess.',
      options: [
        'A change to a listing by anyone but its owner or an admin is refused, and nothing changes',
        'A change to a listing by anyone but its owner is refused, and logged for an admin',
      ],
    },
    {
      id: 'race',
      slot: 'edge',
      topic: 'Two takers',
      text: 'What if two people want the same listing at once?',
      why: 'There is only one of it.',
      options: [
        'The owner chooses among those who respond, and the others are told when it closes',
        'The first to commit reserves the listing for 24 hours',
      ],
    },
  ],
};
