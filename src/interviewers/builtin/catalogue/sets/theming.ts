import type { ConcernSet } from '../concern';

export const theming: ConcernSet = {
  id: 'theming',
  kind: 'feature',
  trigger: /\b(dark (mode|theme)|light (mode|theme)|them(es|ing)|high.contrast)\b|다크 ?모드/,
  hides: ['screens'],
  thing: 'theme preference',
  concerns: [
    {
      id: 'choice',
      slot: 'outcome',
      essential: true,
      topic: 'Choice of theme',
      text: 'How is the theme chosen?',
      why: 'Following the system needs no control, but some people want to differ from it.',
      options: [
        'The theme follows the system setting, and a switch can override it',
        'The theme follows the system setting only',
        'The theme changes only through a switch',
      ],
      settledBy: /\b(system (setting|preference)|prefers-color)/,
    },
    {
      id: 'memory',
      slot: 'design',
      topic: 'Remembering the choice',
      text: 'Where is the choice remembered?',
      why: 'On the account it follows the user, but is unknown until they log in.',
      options: ['The choice is remembered on the device', "The choice is remembered on the user's account"],
      settledBy: /\b(local ?storage|cookie|on the (device|account))/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a theme preference',
      text: 'What is stored for the theme?',
      why: '"System" is a third value, not the absence of one.',
      options: [
        'A theme preference has a mode (light, dark, system), a resolved theme (light, dark) and an update time',
        'A theme preference has a user id, a theme name and an accent colour',
      ],
    },
    {
      id: 'contrast',
      slot: 'rule',
      topic: 'Contrast',
      text: 'How readable must each theme be?',
      why: 'Colours that are simply inverted often fail on muted text.',
      options: [
        'Text has a contrast of at least 4.5 to 1 in every theme (WCAG 2.2 AA)',
        'Text has a contrast of at least 7 to 1 in every theme (WCAG 2.2 AAA)',
      ],
      settledBy: /\b(wcag|contrast of)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What can keep its present colours?',
      why: 'These are styled apart from the rest.',
      options: ['User-defined colours', 'Emails and printed pages', 'Recoloured images'],
    },
    {
      id: 'tokens',
      slot: 'rule',
      topic: 'Source of colours',
      text: 'Where are the colours defined?',
      why: 'A colour written into a component stays the same in every theme.',
      options: [
        'Every colour comes from one set of named variables',
        'Each component defines its own colours for each theme',
      ],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of the theme',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Changing the theme restyles every screen without a reload, and the choice survives a restart',
        'Screenshots of the main screens match the approved ones in every theme',
      ],
    },
    {
      id: 'unreadable',
      slot: 'failure',
      topic: 'Unreadable preference',
      text: 'What happens when the stored choice is missing or invalid?',
      why: 'Storage can be blocked or cleared.',
      options: [
        'A missing or invalid stored choice falls back to the system theme, with no error shown',
        'A missing or invalid stored choice falls back to the light theme, with no error shown',
      ],
    },
    {
      id: 'flash',
      slot: 'edge',
      topic: 'First paint',
      text: 'What does someone with the dark theme see while the page loads?',
      why: 'A white flash is the best-known fault of dark themes.',
      options: [
        'The first paint is already in the chosen theme',
        'The chosen theme is applied within 200 ms of the first paint',
      ],
    },
  ],
};
