import type { ConcernSet } from '../concern';

export const deployment: ConcernSet = {
  id: 'deployment',
  kind: 'feature',
  trigger:
    /\b(dockeri[sz]e|containeri[sz]e|dockerfile|docker (image|support|compose|setup)|helm chart|deploy (\w+ ){0,3}(to|on))\b|도커|배포/,
  hides: ['integrations'],
  ideaOnly: true,
  names: /\bsetting\b/,
  thing: 'setting',
  concerns: [
    {
      id: 'purpose',
      slot: 'outcome',
      essential: true,
      topic: 'Where it runs',
      text: 'Is this for production, for development, or both, and on what does it run?',
      why: 'One wants a small, locked image, and the other live reloading.',
      options: [
        'It is for production, as one container image that runs on any host',
        'It is for development, where one command starts the product with its database',
        'It is for both, from one definition with a stage for each',
      ],
      settledBy: /\b(production|local(ly)?|development)\b/,
    },
    {
      id: 'state',
      slot: 'design',
      topic: 'Lasting data',
      text: 'Where does the data live that must outlast a container?',
      why: 'Whatever is inside one goes with the next release.',
      options: [
        'Lasting data is in an outside database or a named volume, and never in the container',
        'The product keeps no lasting data',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a setting',
      text: 'What should the documentation say about each setting of a deployment?',
      why: 'Settings are the interface between the image and its host.',
      options: [
        'A setting has a name, a default value, a required flag and a secret flag',
        'A setting has a name, a description and an example value',
      ],
    },
    {
      id: 'secrets',
      slot: 'rule',
      essential: true,
      topic: 'Secrets',
      text: 'How do secrets reach it?',
      why: 'A secret in an image layer can be read by whoever pulls it.',
      options: [
        'Secrets come from the environment at start, none is in the image, and the process does not run as root',
        "Secrets are mounted as files by the host's secret store",
      ],
      settledBy: /\bsecrets?\b/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which parts can wait?',
      why: 'Each depends on the host.',
      options: ['Automatic scaling', 'TLS certificates', 'Releases with no downtime'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of a deployment',
      text: 'What proves that it works on a machine that is not yours?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'From a clean clone, the documented command starts the product, and its health check passes within 60 seconds',
        'Data saved before the container is replaced is there afterwards',
      ],
    },
    {
      id: 'missing',
      slot: 'failure',
      topic: 'A missing setting',
      text: 'What happens when a required setting is missing?',
      why: 'Otherwise it starts, and fails on the first request.',
      options: [
        'A missing required setting stops the start with an error that names it',
        'A missing setting takes its default, with a warning in the error log',
      ],
    },
    {
      id: 'stop',
      slot: 'edge',
      topic: 'Stopping',
      text: 'What happens to running work when it is told to stop?',
      why: 'Every release stops it.',
      options: [
        'On SIGTERM, running requests finish within 10 seconds, and the process exits with code 0',
        'On SIGTERM, the process exits at once, and unfinished work is redone at the next start',
      ],
    },
  ],
};
