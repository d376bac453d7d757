import type { SetOfQuestions } from '../ChecklistItem';

export const backups: SetOfQuestions = {
  id: 'backups',
  name: 'backups',
  items: [
    {
      id: 'content',
      slot: 'purpose',
      essential: true,
      topic: 'What is saved',
      text: 'What goes into a backup, and how much recent work may be lost?',
      why: 'That loss sets how often it runs.',
      options: [
        'A full backup of all stored data is made once a day',
        'Changes are backed up every hour, with a full backup each week',
        'A full backup is made when someone starts it',
      ],
    },
    {
      id: 'place',
      slot: 'design',
      essential: true,
      topic: 'Where it goes',
      text: 'Where are the backups kept?',
      why: 'A backup on the same disk dies with it.',
      options: [
        'Backups go to S3-compatible storage, encrypted before they leave',
        'Backups go to a folder that the user names',
      ],
    },
    {
      id: 'retention',
      slot: 'rule',
      topic: 'Retention',
      text: 'How long are backups kept?',
      why: 'Damage is often noticed weeks later.',
      options: [
        'The last 7 daily and 4 weekly backups are kept, and none is deleted before a newer one is verified',
        'Every backup is kept until someone deletes it',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each is much harder than a full copy.',
      options: ['Restoring a single record', 'Restoring to any point in time', 'A second storage provider'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of a restore',
      text: 'What proves that a backup is usable?',
      why: 'A backup that was never restored is a hope.',
      options: [
        'Restoring the latest backup into an empty place gives exactly the data that was saved',
        'A backup with one changed byte is reported as damaged before anything is restored',
      ],
    },
    {
      id: 'failed',
      slot: 'failure',
      topic: 'A failed backup',
      text: 'What happens when a backup fails, for instance on a full disk?',
      why: 'Nobody looks until the day it is needed.',
      options: [
        'A failed backup is reported with its cause, leaves no partial file, and keeps all earlier backups',
        'A failed backup is tried again after 1 hour, and reported after 3 failures',
      ],
    },
    {
      id: 'busy',
      slot: 'edge',
      topic: 'Changes meanwhile',
      text: 'What if the data changes while it is being saved?',
      why: 'Half-old, half-new data may not load.',
      options: [
        'A backup made during writes restores to one consistent state',
        'Writes wait until the backup has finished',
      ],
    },
  ],
};
