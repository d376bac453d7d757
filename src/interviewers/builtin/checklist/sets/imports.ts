import type { SetOfQuestions } from '../ChecklistItem';

export const imports: SetOfQuestions = {
  id: 'imports',
  name: 'importing data from a file',
  items: [
    {
      id: 'format',
      slot: 'purpose',
      essential: true,
      topic: 'Format',
      text: 'In what form does the data arrive?',
      why: 'Files that people save by hand vary far more than files from a program.',
      options: [
        'The data arrives as a CSV file with a header row',
        'The data arrives as an Excel workbook',
        'The data arrives as JSON from another system',
      ],
    },
    {
      id: 'existing',
      slot: 'design',
      essential: true,
      topic: 'Rows that exist already',
      text: 'What happens to a record that is already there?',
      why: 'People import the same file twice.',
      options: [
        'A record with a known key is updated, and one with a new key is added',
        'A record with a known key is skipped',
        'Each import replaces all earlier records',
      ],
    },
    {
      id: 'size',
      slot: 'rule',
      topic: 'Size',
      text: 'How large can one import be?',
      why: 'Large files have to be streamed, and run in the background.',
      options: [
        'An import holds at most 10,000 rows, and finishes while the user waits',
        'An import holds up to 1 million rows, and runs in the background with its progress shown',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is about as large as the import itself.',
      options: ['Mapping columns by hand', 'Scheduled runs', 'Undoing a finished run'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of an import',
      text: 'What proves that an import is right?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Importing a sample of 100 valid rows stores 100 records with the same values, and reports that count',
        'Importing the same file a second time adds no record',
      ],
    },
    {
      id: 'invalid',
      slot: 'failure',
      essential: true,
      topic: 'Bad rows',
      text: 'What happens when some rows are invalid?',
      why: 'Half an import is hard to clean up, but one typo should not block 10,000 rows.',
      options: [
        'If any row is invalid, nothing is saved, and each bad row is listed with its number and the reason',
        'Invalid rows are skipped and listed with their number and the reason, and the rest are saved',
      ],
    },
    {
      id: 'encodings',
      slot: 'edge',
      topic: 'Files as people save them',
      text: 'Which untidy files must still load?',
      why: 'Spreadsheets add byte order marks, quotes and blank lines.',
      options: [
        'A file with a byte order mark, Windows line endings or accented letters loads with the same values as a plain one',
        'A file that is not plain UTF-8 is refused with a message that says how to save it',
      ],
    },
  ],
};
