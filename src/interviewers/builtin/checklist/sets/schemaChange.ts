import type { SetOfQuestions } from '../ChecklistItem';

export const schemaChange: SetOfQuestions = {
  id: 'schema-change',
  name: 'a database migration',
  turnsOn: 'database',
  items: [
    {
      id: 'change',
      slot: 'purpose',
      essential: true,
      topic: 'Kind of change',
      text: 'Does existing data have to change, or is something only added?',
      why: 'Adding is safe at any time; moving or dropping data is not.',
      options: [
        'The change only adds structure, and existing data stays where it is',
        'Existing data moves into a new shape',
        'Existing data moves to another database',
        'Structure that is no longer used is dropped with its data',
      ],
    },
    {
      id: 'rows',
      slot: 'design',
      essential: true,
      topic: 'Existing rows',
      text: 'What do the rows that already exist get?',
      why: 'A required column cannot be added until each of them has a value.',
      options: [
        'Existing rows get a fixed default value',
        'Existing rows get a value worked out from their other data, in batches',
        'Existing rows are left empty, and the code allows for that',
      ],
    },
    {
      id: 'downtime',
      slot: 'rule',
      essential: true,
      topic: 'Downtime',
      text: 'May the product stop while the change is applied?',
      why: 'With no downtime, the old and the new code must both work on the new schema.',
      options: [
        'The change is applied while the database serves traffic, and the previous release still runs on the new schema',
        'The change needs no downtime, and is released in steps: add, move, then remove',
        'The product may stop for up to 15 minutes',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should this change leave alone?',
      why: 'A migration that does one thing can be undone.',
      options: ['Cleaning up unrelated tables', 'Changing the database library', 'New screens'],
    },
    {
      id: 'rollback',
      slot: 'rule',
      topic: 'Way back',
      text: 'What is the way back if it goes wrong in production?',
      why: 'It has to exist before it is needed.',
      options: [
        'A down migration restores the previous schema without losing data',
        'A backup taken just before is restored',
      ],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of the migration',
      text: 'What proves that the migration is right?',
      why: 'An empty test database hides nearly every fault of a migration.',
      options: [
        'On a copy of existing data, the migration keeps every row and gives each the expected values',
        'A fresh database and a migrated one end up with the same schema',
      ],
    },
    {
      id: 'halfway',
      slot: 'failure',
      topic: 'Failure halfway',
      text: 'What is left if the migration fails halfway?',
      why: 'A half-changed schema fits neither version of the code.',
      options: [
        'A migration that fails leaves the schema and the data as they were',
        'A migration that fails can be run again, and goes on where it stopped',
      ],
    },
  ],
};
