import type { ConcernSet } from '../concern';

export const removal: ConcernSet = {
  id: 'removal',
  kind: 'repair',
  trigger:
    /^(?:(?:please|we|i|should|need|want|to|let's) )*(remove|drop|retire|deprecate|get rid of) (the|our|support|legacy|old|unused|dead)\b/,
  unless: /\b(column|table|background from|duplicates)\b/,
  thing: 'item',
  concerns: [
    {
      id: 'users',
      slot: 'outcome',
      essential: true,
      topic: 'Remaining users',
      text: 'Does anyone still use what is being removed?',
      why: 'The answer decides between deleting code and running a migration.',
      options: [
        'Nobody uses it any more, which is confirmed from callers and logs before anything is deleted',
        'Its remaining users are moved to a replacement first',
        'It is still used, and goes away after a notice period',
      ],
    },
    {
      id: 'stored',
      slot: 'design',
      essential: true,
      topic: 'Its data',
      text: 'What happens to the data that it stored?',
      why: 'Code can be restored from history, but data cannot.',
      options: [
        'Its stored data is left in place for now',
        'Its stored data is archived, and then deleted',
        'It never wrote to any storage',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a removed item',
      text: 'What should be listed for each thing that goes?',
      why: 'The list is what a reviewer checks the change against.',
      options: [
        'A removed item has a name, a kind (code, setting, route, dependency), a location and an optional replacement',
        'A removed item has a name, a last use date and an owner',
      ],
    },
    {
      id: 'reach',
      slot: 'rule',
      topic: 'Extent',
      text: 'What goes with it?',
      why: 'Leftover settings and documents mislead the next reader.',
      options: [
        'Its tests, settings, documents and the dependencies that only it needed go too',
        'Only its entry points go now, and the rest in a later release',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should be left alone?',
      why: 'A change that only deletes is easy to review and to revert.',
      options: ['Refactoring what remains', 'New features', 'Upgrading dependencies'],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof of removal',
      text: 'What shows that it is gone, and nothing else with it?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'A search of the repository finds no reference to it, and the remaining tests pass unedited',
        'The built product no longer contains it, and starts without its settings',
      ],
    },
    {
      id: 'callers',
      slot: 'failure',
      topic: 'Late callers',
      text: 'What does someone get who still tries to use it?',
      why: 'There is always an old link or script somewhere.',
      options: [
        'An attempt to use it fails with a message that says what to use now',
        'An attempt to use it fails as for anything else that does not exist',
      ],
    },
  ],
};
