import type { SetOfQuestions } from '../ChecklistItem';

export const localisation: SetOfQuestions = {
  id: 'localisation',
  name: 'translating the product',
  items: [
    {
      id: 'reach',
      slot: 'purpose',
      essential: true,
      topic: 'What is translated',
      text: 'What has to appear in other languages?',
      why: 'Fixed texts live in files; content that people write needs storage for each language.',
      options: [
        "The interface's fixed texts are translated",
        'The interface, emails and error messages are translated',
        'The interface and stored content are translated',
      ],
    },
    {
      id: 'choice',
      slot: 'design',
      topic: 'Choice of language',
      text: "How is someone's language chosen?",
      why: 'Only a language in the address can be linked to and indexed.',
      options: [
        'The language follows the device, and a switch can override it',
        'The language is part of the address',
        "The language is a setting on the user's account",
      ],
    },
    {
      id: 'languages',
      slot: 'rule',
      essential: true,
      topic: 'Languages',
      text: 'Which languages come first?',
      why: 'Right-to-left scripts change the layout as well as the words.',
      options: [
        'The first release has one further language, written left to right',
        'The first release includes a right-to-left language',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which neighbours of this can wait?',
      why: 'They are often assumed to come with it.',
      options: ['Currency conversion', 'Machine translation', 'Translated documentation'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of translation',
      text: 'What proves that nothing was missed?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'With a test locale that marks every translated text, no screen shows an unmarked one',
        'Every key of the source language is present in each other language',
      ],
    },
    {
      id: 'missing',
      slot: 'failure',
      topic: 'Missing translation',
      text: 'What is shown when a translation is missing?',
      why: 'New texts always arrive before their translations.',
      options: [
        "A missing translation shows the source language's text, never its key or an error",
        'A missing translation fails the build',
      ],
    },
    {
      id: 'formats',
      slot: 'edge',
      topic: 'Numbers and plurals',
      text: 'What about dates, numbers and plurals?',
      why: 'Many languages have more than two plural forms.',
      options: [
        'Dates, numbers and plurals follow the rules of the chosen locale',
        'Dates show as year-month-day in every language, and plurals follow the locale',
      ],
    },
  ],
};
