import type { ConcernSet } from '../concern';

export const browserExtensions: ConcernSet = {
  id: 'browser-extensions',
  kind: 'vehicle',
  trigger: /\b(chrome|firefox|safari|edge|browser) (extension|add-?on|plug-?in)\b|(크롬|브라우저) ?확장/,
  hides: ['screens'],
  thing: 'setting',
  concerns: [
    {
      id: 'occasion',
      slot: 'outcome',
      essential: true,
      topic: 'When it acts',
      text: 'When does the extension act, and what does the user then see on the page?',
      why: 'Acting on a click needs far fewer permissions than acting on every page.',
      options: [
        'The extension acts by itself, on the sites that the user has listed',
        'The extension acts on the current tab, when the user clicks its button',
        'The extension acts by itself, on every page',
      ],
    },
    {
      id: 'browsers',
      slot: 'design',
      topic: 'Browsers',
      text: 'In which browsers must it run?',
      why: 'Their background scripts and stores differ.',
      options: [
        'The extension runs in Chrome and Edge, on Manifest V3',
        'The extension runs in Chrome, Edge and Firefox, from one source',
      ],
      settledBy: /\b(firefox|safari|edge|manifest v)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What does it keep about each {thing}? List fields like this: an address pattern, an enabled flag.',
      why: 'These become its options page and its stored data.',
      options: [
        '{a thing} has an address pattern, an enabled flag and a creation time',
        '{a thing} has a URL, a title, a note and a creation time',
      ],
    },
    {
      id: 'stack',
      slot: 'groundwork',
      only: 'greenfield',
      topic: 'Language',
      text: 'What is the extension written in?',
      why: "A store's reviewers have to be able to rebuild whatever is bundled.",
      options: [
        'The code is written in TypeScript, and bundled',
        'The code is written in plain JavaScript, with no build step',
      ],
      settledBy: /\b(typescript|javascript|react|vue|svelte)\b/,
    },
    {
      id: 'storage',
      slot: 'rule',
      essential: true,
      topic: 'Browsing data',
      text: 'May anything about the pages that people visit leave the browser?',
      why: 'The store asks, and so will your users.',
      options: [
        'Nothing leaves the browser, and the extension asks only for the permissions that it uses',
        "Settings sync through the browser's account, and page content never leaves",
        'Page content goes to our server, only when the user asks for it',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is a project of its own.',
      options: ['Mobile browsers', 'User accounts', 'Publishing to the store'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof on a page',
      text: 'Name one page, and what must be different there with the extension on.',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Loaded unpacked, the extension acts on a test page that it is meant for, and leaves another as it was',
        'A changed setting applies to open tabs with no reload, and is still there after a browser restart',
      ],
    },
    {
      id: 'barred',
      slot: 'failure',
      topic: 'Pages that it cannot touch',
      text: "What happens on a page where it cannot run, such as the browser's own?",
      why: 'Extensions are barred from those.',
      options: [
        'On a page where it is denied access, its button says so, and the page is left as it was',
        'On a page where it is denied access, it does nothing',
      ],
    },
  ],
};
