import type { ConcernSet } from '../concern';

export const flags: ConcernSet = {
  id: 'flags',
  kind: 'feature',
  trigger: /(?<=^|[ `])--[a-z]|\b(cli|command.line) (flag|option|switch)\b/,
  unless: /\b(an?|new) (cli|command.line tool|script) (that|to|which|for|with)\b/,
  hides: ['command-line'],
  ideaOnly: true,
  thing: 'option',
  concerns: [
    {
      id: 'effect',
      slot: 'outcome',
      essential: true,
      topic: 'Effect of the option',
      text: 'What does {feature} change? Show one command with it, and what that prints.',
      why: 'The difference that it makes is the whole feature.',
      options: [
        'With {feature}, only the output changes, and the same work is done',
        'With {feature}, the inputs that it selects are left out of the work',
        'With {feature}, an extra step runs after the work that is done today',
      ],
    },
    {
      id: 'value',
      slot: 'design',
      topic: 'Value and default',
      text: 'Does {feature} take a value, and what holds when it is not given?',
      why: 'A new default changes every script that exists.',
      options: [
        'A value must follow {feature}, and without the option the command behaves as it does today',
        'No value follows {feature}, and without the option the command behaves as it does today',
        'A value may follow {feature}, and a default applies to every run',
      ],
      settledBy: /\b(default|takes an?)\b/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of the option',
      text: 'What has to be kept about the option? List each field with its type.',
      why: 'These become the typed fields that the code and its tests share.',
      options: [
        'An option has a name, an argument (integer) and an origin (typed, configured, preset)',
        'An option has a name, an argument (text) and an origin (typed, configured, preset)',
        'An option has a name, an enabled flag and an origin (typed, configured, preset)',
      ],
    },
    {
      id: 'sources',
      slot: 'rule',
      topic: 'Other ways to set it',
      text: 'Can it also be set in configuration or the environment, and which wins?',
      why: 'People expect a new option to work like the others.',
      options: [
        'It can be set wherever the existing options can, and the command line wins',
        'It can be set only on the command line',
      ],
      settledBy: /\b(config|environment)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What can wait?',
      why: 'Each is another promise to keep.',
      options: ['A one-letter short form', 'Changes to other options', 'A new output format'],
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of the option',
      text: 'Which two runs, with and without {feature}, prove that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'On one sample input, a run with {feature} prints the output kept beside the sample, and a run without prints what it does today',
        'The help text lists {feature} with an example that runs',
      ],
    },
    {
      id: 'errors',
      slot: 'failure',
      topic: 'On a bad value',
      text: 'What happens when it gets a bad value, or meets an option that contradicts it?',
      why: 'Scripts can see only the exit code.',
      options: [
        'A bad value or a contradicting option prints an error that names both, and exits with a non-zero code before any work',
        'Of two contradicting options the last wins, and a bad value exits with a non-zero code',
      ],
      settledBy: /\b(exit (code|status)|non-zero|stderr)/,
    },
  ],
};
