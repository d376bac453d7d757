import type { ConcernSet } from '../concern';

export const schemaChange: ConcernSet = {
  id: 'schema-change',
  kind: 'feature',
  trigger:
    /\b(schema (change|migration)|(database|db|data) (schema|migration)|migrate (the |our )?(\w+ )?(database|data|db|tables?)|migrate (\w+ ){0,4}to (postgres(ql)?|mysql|sqlite|mongo(db)?|dynamodb)|backfill|foreign key|columns?(?= .{0,40}\btable\b)|(split|merge|rename|drop|normali[sz]e) (the )?\w+ (table|column))\b|스키마|마이그레이션/,
  hint: {
    words: /\b(columns?|(?<=new )table|field(?= .{0,40}\b(model|table)\b)|migration|soft.delet\w+)\b/,
    facts: ['database'],
  },
  unless: /\b(html|csv|spreadsheet|sortable|grid|page|screen)\b/,
  thing: 'migration',
  concerns: [
    {
      id: 'change',
      slot: 'outcome',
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
      settledBy: /\b(add (an? )?(\w+ ){1,2}(column|field)|drop|rename)\b/,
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
      settledBy: /\b(backfill|default (value|to|of)|existing rows|nullable)/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'Which columns does the change involve? Give new ones a type, like this: a nickname (text, optional), a deletion time (timestamp).',
      why: 'Types and nullability are the hardest part to change afterwards.',
      options: [
        'A changed row has an id, an old value, a new value and a migration time',
        'A migration has a version number, a name, an applied time and a row count',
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
        'The change is applied while {database} serves traffic, and the previous release still runs on the new schema',
        'The change needs no downtime, and is released in steps: add, move, then remove',
        'The product may stop for up to 15 minutes',
      ],
      settledBy: /\b(downtime|maintenance window)/,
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
      slot: 'security',
      topic: 'Way back',
      text: 'What is the way back if it goes wrong in production?',
      why: 'It has to exist before it is needed.',
      options: [
        'A down migration restores the previous schema without losing data',
        'A backup taken just before is restored',
      ],
      settledBy: /\b(roll ?back|down migration|reversible|backup)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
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
      settledBy: /\b(transaction|halfway|resum)/,
    },
    {
      id: 'misfits',
      slot: 'edge',
      topic: 'Rows that do not fit',
      text: 'What happens to rows that do not fit the new shape?',
      why: 'Old data always holds a few.',
      options: [
        'Rows that do not fit are listed by id, and the migration stops before changing anything',
        'Rows that do not fit are copied to a side table, and the migration goes on',
      ],
    },
  ],
};
