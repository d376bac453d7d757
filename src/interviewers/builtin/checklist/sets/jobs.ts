import type { SetOfQuestions } from '../ChecklistItem';

export const jobs: SetOfQuestions = {
  id: 'jobs',
  name: 'background jobs',
  items: [
    {
      id: 'start',
      slot: 'purpose',
      essential: true,
      topic: 'What starts a job',
      text: 'What starts the work?',
      why: 'A timetable needs a scheduler; events need a queue.',
      options: [
        'The job runs on a fixed timetable',
        'The job is queued by an event, and runs as soon as a worker is free',
        'A person starts the job, and can watch its progress',
      ],
    },
    {
      id: 'runner',
      slot: 'design',
      topic: 'Where it runs',
      text: 'Where does the job run?',
      why: 'Inside the application it is simple, but runs once for each instance.',
      options: [
        'The job runs in a worker process of its own',
        "The job runs inside the application's process",
        "The job is a command that the platform's scheduler starts",
      ],
    },
    {
      id: 'repeat',
      slot: 'rule',
      essential: true,
      topic: 'Running twice',
      text: 'What if the same work is run twice?',
      why: 'After a crash, a runner cannot know whether the work was done.',
      options: [
        'Running the job twice has the same effect as running it once',
        'The job runs at most once, even if that means that a run is lost',
      ],
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'They turn one job into a job system.',
      options: ['A monitoring dashboard', 'Priorities', 'Chains of dependent jobs'],
    },
    {
      id: 'acceptance',
      slot: 'example',
      topic: 'Proof of a run',
      text: 'What proves that the job does its work?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'A run on sample data handles every item that is due, leaves the others untouched, and records the count',
        'Work that was waiting when the process restarted is still done afterwards',
      ],
    },
    {
      id: 'retries',
      slot: 'failure',
      topic: 'Failed runs',
      text: 'What happens when a run fails?',
      why: 'Nobody is watching, so a failure is silent unless you say otherwise.',
      options: [
        'A failed run is tried 3 more times with growing waits, and is then marked failed and reported',
        'A failed run is logged, and its work is left for the next run',
      ],
    },
    {
      id: 'overlap',
      slot: 'edge',
      topic: 'Overlapping runs',
      text: 'What if a run is due while the last one is still going?',
      why: 'It happens on the day with the most data.',
      options: [
        'A run that is due while the same work is in progress is skipped, and the skip is logged',
        'A run that is due while the same work is in progress waits for it to end',
      ],
    },
  ],
};
