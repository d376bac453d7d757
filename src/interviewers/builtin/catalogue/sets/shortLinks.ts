import type { ConcernSet } from '../concern';

export const shortLinks: ConcernSet = {
  id: 'short-links',
  kind: 'feature',
  trigger:
    /\b((url|link) shorten\w+|short(ened)? (links?|urls?)|shorten(s|ing)? (long )?(links|urls))\b|단축 ?(url|링크)/,
  ideaOnly: true,
  names: /\blink\b/,
  thing: 'link',
  concerns: [
    {
      id: 'code',
      slot: 'outcome',
      essential: true,
      topic: 'The short code',
      text: 'Who chooses the short code?',
      why: 'Chosen codes can clash, and counted ones can be guessed.',
      options: [
        'Each link gets a random code of 7 letters and digits',
        'The user may choose the code, and otherwise gets a random one',
      ],
      settledBy: /\b(random|custom|alias|slug)/,
    },
    {
      id: 'life',
      slot: 'design',
      topic: 'Life of a link',
      text: 'Can a link expire, or change its target?',
      why: 'Browsers remember a permanent redirect, so it can be neither changed nor counted.',
      options: [
        'A link never expires and never changes',
        'The owner can change or delete a link, and can give it an expiry date',
      ],
      settledBy: /\bexpir/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a link',
      text: 'What do you keep about each link?',
      why: 'These become the typed fields that the code and its tests share.',
      options: [
        'A link has a code, a target URL, a creation time and a click count',
        'A link has a code, a target URL, an owner id and an optional expiry date',
      ],
    },
    {
      id: 'makers',
      slot: 'rule',
      essential: true,
      topic: 'Who may shorten',
      text: 'Who may make links?',
      why: 'An open shortener is used for phishing within days.',
      options: [
        'Only people with an account or an API key may make links',
        'Anyone may make links, at most 10 a minute from one address',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is a feature of its own.',
      options: ['Custom domains', 'QR codes', 'Statistics by country and device'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a redirect',
      text: 'What proves that a link works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Opening a new short link redirects to the exact target, with its query and fragment',
        'A short link still redirects after a restart',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      topic: 'A bad target',
      text: 'Which targets are refused?',
      why: 'A javascript: address or a link to itself must not get through.',
      options: [
        'A target that is not an http or https address, or that points to the shortener, is refused with a message',
        'A target outside a list of allowed domains is refused with a message',
      ],
    },
    {
      id: 'unknown',
      slot: 'edge',
      topic: 'An unknown code',
      text: 'What does someone get for a code that does not exist?',
      why: 'People mistype them.',
      options: [
        'An unknown code gives a 404 page that says so',
        'An unknown code redirects to the home page',
      ],
    },
  ],
};
