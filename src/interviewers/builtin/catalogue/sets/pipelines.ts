import type { ConcernSet } from '../concern';

export const pipelines: ConcernSet = {
  id: 'pipelines',
  kind: 'feature',
  trigger:
    /\b(ci\/cd|ci(?= (pipeline|workflow|for|with)|$)|continuous (integration|delivery|deployment)|github actions|(deployment|release|build) (pipeline|workflow)|automate (the |our )?(deploy|release)\w*|auto.?deploy\w*)\b/,
  hides: ['integrations', 'jobs'],
  thing: 'pipeline run',
  concerns: [
    {
      id: 'work',
      slot: 'outcome',
      essential: true,
      topic: 'Work of the pipeline',
      text: 'How far does the pipeline take a change?',
      why: 'Checking needs no secrets; releasing does.',
      options: [
        'The pipeline builds and tests every proposed change',
        'The pipeline tests each change, and deploys the main branch',
        'The pipeline publishes a release when a version is tagged',
      ],
    },
    {
      id: 'approval',
      slot: 'design',
      topic: 'Approval',
      text: 'What does a passing run allow?',
      why: 'A check that blocks nothing is soon ignored.',
      options: [
        'A change can be merged only after a passing run',
        'A passing run still waits for a person before anything is released',
        'Runs only inform, and block nothing',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a pipeline run',
      text: 'What must each run record?',
      why: 'You will need to know which commit is live.',
      options: [
        'A pipeline run has a commit id, a branch name, a status (passed, failed, cancelled) and a duration',
        'A pipeline run has a commit id, a version, an environment (staging, production) and an approver id',
      ],
    },
    {
      id: 'secrets',
      slot: 'rule',
      essential: true,
      topic: 'Secrets',
      text: 'Which runs may use secrets?',
      why: 'A proposed change can run any code that it likes.',
      options: [
        'Secrets are available only to runs on the main branch, and never appear in logs',
        'The pipeline uses no secrets',
      ],
      settledBy: /\bsecrets?\b/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each lengthens every run.',
      options: [
        'Preview environments',
        'Testing on a second operating system',
        'Provisioning infrastructure',
      ],
    },
    {
      id: 'duration',
      slot: 'speed',
      topic: 'Duration',
      text: 'How long may a run take?',
      why: 'Past ten minutes, people stop waiting for it.',
      options: ['A run finishes within 10 minutes', 'A run finishes within 30 minutes'],
      settledBy: /\d+ min/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of the pipeline',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Pushing a sound change starts a run that passes every step, from a clean checkout',
        "The commands of a run give the same result on a developer's machine",
      ],
    },
    {
      id: 'red',
      slot: 'failure',
      topic: 'Failing step',
      text: 'What happens when a step fails?',
      why: 'A pipeline that cannot fail checks nothing.',
      options: [
        'A change with a failing test fails the run, names that test, and releases nothing',
        'A failing step is run once more before the run is marked failed',
      ],
    },
    {
      id: 'overlap',
      slot: 'edge',
      topic: 'Two runs at once',
      text: 'What happens when a second change arrives during a run?',
      why: 'The older run may finish last.',
      options: [
        'A newer push to the same branch cancels the older run',
        'Runs on one branch wait their turn, in order',
      ],
    },
  ],
};
