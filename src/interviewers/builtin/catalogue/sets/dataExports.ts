import type { ConcernSet } from '../concern';

export const dataExports: ConcernSet = {
  id: 'data-exports',
  kind: 'feature',
  trigger:
    /\b(export(s|ing|er)?|download (all (of )?)?(their|my|your) (own )?data|download (\w+ ){0,4}(as|to) (an? )?(csv|pdf|excel|json))\b|내보내기|(엑셀|csv|pdf)로? 다운로드|导出/,
  thing: 'row',
  concerns: [
    {
      id: 'format',
      slot: 'outcome',
      essential: true,
      topic: 'Format',
      text: 'Who or what reads the export?',
      why: 'The reader decides the format.',
      options: [
        'The export is a CSV file that people open in a spreadsheet',
        'The export is JSON that another program reads',
        'The export is a PDF that people print or send on',
      ],
      settledBy: /\b(csv|tsv|excel|xlsx|json|xml|pdf|markdown|ical)\b/,
    },
    {
      id: 'selection',
      slot: 'design',
      topic: 'What is exported',
      text: 'Which {things} go into an export?',
      why: 'People expect the file to match what they were looking at.',
      options: [
        'The export holds the {things} that match the current filters, across all pages',
        'The export holds all {things} that the user may see',
        'The export holds the {things} of a chosen date range',
      ],
      settledBy: /\b(filter|date range|selected)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'Which columns does each exported {thing} have, in order?',
      why: 'Once someone builds a spreadsheet on them, they cannot change.',
      options: [
        '{a thing} has an id, a name, a status and a creation time',
        '{a thing} has an id, a date, a description and an amount',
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
      settledBy: /\d[\d,]*k? (rows|records|lines)|\bstream/,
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
      slot: 'security',
      essential: true,
      topic: 'Who may export',
      text: 'Who may export, and what must stay out of the file?',
      why: 'An export is the easiest way for data to leave.',
      options: [
        'An export holds only what its user may already see, and never secrets or password hashes',
        'Only admins may export, and each export is logged',
      ],
      settledBy: /\b(only (admins?|their own|the owner)|permission|may (already )?see)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of an export',
      text: 'What proves that an export is right?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Exporting 3 known {things} gives a file with exactly those 3, and the agreed fields in order',
        'The totals in the export equal those that the product shows for the same selection',
      ],
    },
    {
      id: 'broken',
      slot: 'failure',
      topic: 'Failure halfway',
      text: 'What does the user get if the export fails halfway?',
      why: 'A file that was cut short looks complete.',
      options: [
        'An export that fails shows an error, and leaves no partial file',
        'An export that fails is started again once, before an error is shown',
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
      settledBy: /\b(escap|formula|quot(ed|ing))/,
    },
  ],
};
