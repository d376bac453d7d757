import type { ConcernSet } from '../concern';

export const accessibility: ConcernSet = {
  id: 'accessibility',
  kind: 'repair',
  trigger:
    /\b(accessibility|a11y|wcag|screen.readers?)\b|^make .{1,60} accessible(?! (to|from|via|over|by|offline))|접근성/,
  unless: /^(?:[\w']+ ){0,3}?(build|create|write|an? )|\b(checker|linter|scanner)\b/,
  hides: ['improvements'],
  names: /\bbarrier\b/,
  thing: 'barrier',
  concerns: [
    {
      id: 'standard',
      slot: 'outcome',
      essential: true,
      topic: 'Standard',
      text: 'Which standard must it meet, and for whom does it fail today?',
      why: 'Without a level, "accessible" has no end.',
      options: [
        'It meets WCAG 2.2 at level AA',
        'Every task can be done by keyboard alone and with a screen reader',
        'The findings of an audit that is supplied before the work starts are resolved',
      ],
      settledBy: /\bwcag ?2|\blevel a|\bsection 508|\ben ?301/,
    },
    {
      id: 'reach',
      slot: 'design',
      topic: 'Reach',
      text: 'Which screens and states are covered?',
      why: 'Errors, dialogs and loading states are where most barriers hide.',
      options: [
        'Each screen on the main path is covered, with its error, empty and loading states',
        'The shared components are mended first, and the screens follow from them',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a barrier',
      text: 'What is noted about each barrier that is found?',
      why: 'The list shows what is done, and what is knowingly left.',
      options: [
        'A barrier has a screen name, an element, a rule code and a status (open, mended, accepted)',
        'A barrier has a description, a severity (blocking, annoying) and a list of steps',
      ],
    },
    {
      id: 'look',
      slot: 'rule',
      topic: 'Changes to the look',
      text: 'May the look change, for instance colours and focus rings?',
      why: "Contrast often cannot be met with the brand's colours.",
      options: [
        'Colours, sizes and focus rings may change where the standard requires it',
        'Only markup and behaviour may change, and faults of contrast are listed for a designer',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What is left out of this round?',
      why: 'Each is a project of its own.',
      options: ['Embedded third-party widgets', 'PDFs and emails', 'A visual redesign'],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof of access',
      text: 'What proves that it can be used?',
      why: 'Automatic checks find only a part of the barriers.',
      options: [
        'The main task can be completed by keyboard alone, with the focus visible at each step',
        'The axe checker reports no violation on the covered screens',
      ],
    },
    {
      id: 'errors',
      slot: 'failure',
      topic: 'Errors',
      text: 'How does someone who cannot see the screen learn of an error?',
      why: 'A red border tells them nothing.',
      options: [
        'An error is announced as text, is tied to its field, and moves the focus there',
        'Errors are listed at the top of the form, each with a link to its field',
      ],
    },
    {
      id: 'zoom',
      slot: 'edge',
      topic: 'Zoom',
      text: 'What must hold when the page is enlarged?',
      why: 'Far more people zoom than use a screen reader.',
      options: [
        'At 400% zoom nothing is cut off, and no page scrolls sideways',
        'With text at 200%, no text overlaps or is cut off',
      ],
    },
  ],
};
