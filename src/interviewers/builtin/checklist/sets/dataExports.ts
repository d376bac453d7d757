import type { SetOfQuestions } from '../ChecklistItem';

export const dataExports: SetOfQuestions = {
  id: 'data-exports',
  name: 'exporting data to a file',
  items: [
    {
      id: 'format',
      slot: 'purpose',
      essential: true,
      topic: 'Format',
      text: 'Who or what reads the export?',
      why: 'The reader decides the format.',
      options: [
        'The export is a CSV file that people open in a spreadsheet',
        'The export is JSON that another program reads',
        'The export is a PDF that people print or send on',
      ],
    },
    {
      id: 'selection',
      slot: 'design',
      topic: 'What is exported',
      text: 'Which records go into an export?',
      why: 'People expect the file to match what they were looking at.',
      options: [
        'The export holds the records that match the current filters, across all pages',
        'The export holds all records that the user may see',
        'The export holds the records of a chosen date range',
      ],
    },
    {
      id: 'size',
      slot: 'rule',
      topic: 'Size',
      text: 'How large can an export be?',
      why: 'A large one outlasts a request and outgrows memory.',
      options: [
        'An export holds at most 50,000 rows, and is streamed while the user waits',
        'An export of any size is built in the background, and offered when it is ready',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is easier to judge once people use the plain export.',
      options: ['Choosing columns', 'Scheduled delivery', 'Importing the file again'],
    },
    {
      id: 'readers',
      slot: 'rule',
      essential: true,
      topic: 'Who may export',
      text: 'Who may export, and what must stay out of the file?',
      why: 'An export is the easiest way for data to leave.',
      options: [
        'An export holds only what its user may already see, and never secrets or password hashes',
        'Only admins may export, and each export is logged',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of an export',
      text: 'What proves that an export is right?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Exporting 3 known records gives a file with exactly those 3, and the agreed fields in order',
        'The totals in the export equal those that the product shows for the same selection',
      ],
    },
    {
      id: 'awkward',
      slot: 'edge',
      topic: 'Awkward values',
      text: 'What happens to values with commas, line breaks or a leading equals sign?',
      why: 'They break columns, and spreadsheets run them as formulas.',
      options: [
        'Values with commas, quotes, line breaks or accents come out intact, and none can run as a formula',
        'Line breaks and leading formula signs are removed from exported values',
      ],
    },
  ],
};
