import type { ConcernSet } from '../concern';

export const library: ConcernSet = {
  id: 'library',
  kind: 'vehicle',
  trigger:
    /\b((an?|small|tiny) (\w+ )?(library|sdk|crate|gem)(?= (for|to|that|which)|$)|(npm|python|pypi|go|rust) (package|module)|an? (\S+ )?parser(?= for |$))\b|라이브러리/,
  unless: /\b(books?|lend\w*|borrow\w*|photo library|music library|media library)\b/,
  ideaOnly: true,
  thing: 'call',
  concerns: [
    {
      id: 'shape',
      slot: 'outcome',
      essential: true,
      topic: 'Shape of the interface',
      text: 'What does a caller write to use {feature}?',
      why: 'The public interface is the one part that cannot be changed later.',
      options: [
        'Callers use plain functions that keep no state',
        'Callers create one configured object, and call its methods',
        'Callers plug it into a framework that they already use',
      ],
    },
    {
      id: 'audience',
      slot: 'design',
      topic: 'Callers',
      text: 'Who depends on it?',
      why: 'Strangers need documentation and stable versions.',
      options: ['It is published for anyone to use', 'It is used only by our own projects'],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of {a thing}',
      text: 'What goes into the main call, and what comes out? List them like this: an input text, a strict flag, a result value.',
      why: 'These become its public types.',
      options: [
        '{a thing} has an input value, a list of options, a result value and a list of errors',
        '{a thing} has a source text, a strict flag, a result value and a list of warnings',
      ],
    },
    {
      id: 'footprint',
      slot: 'rule',
      topic: 'Footprint',
      text: "What may it bring into a caller's project?",
      why: 'Its dependencies and side effects become theirs.',
      options: [
        'It has no runtime dependencies, and importing it has no side effects',
        'It may depend on maintained packages with permissive licences',
      ],
      settledBy: /\bdependenc/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'Which extras can wait?',
      why: 'Each widens the interface that you must keep.',
      options: ['A command-line wrapper', 'Plug-ins', 'Bindings for other languages'],
    },
    {
      id: 'versions',
      slot: 'security',
      topic: 'Stability',
      text: 'When may the interface change?',
      why: 'Callers upgrade without reading the notes.',
      options: ['Releases follow semantic versioning', 'The interface may change freely until version 1.0'],
      settledBy: /\b(semver|semantic version)/,
    },
    {
      id: 'acceptance',
      slot: 'acceptance',
      topic: 'Proof of use',
      text: 'What proves that it works?',
      why: 'This becomes the first acceptance criterion.',
      options: [
        'Installed in an empty project, every example in the README runs and gives the result shown',
        'A published set of test cases for the problem passes in full',
      ],
    },
    {
      id: 'errors',
      slot: 'failure',
      topic: 'Errors',
      text: 'How does a caller learn of invalid input?',
      why: 'A library must not print or exit on its own.',
      options: [
        'Invalid input raises a documented error type that names the cause',
        'Invalid input returns an error value, and nothing is thrown',
      ],
      settledBy: /\b(throws?|raises?)\b/,
    },
    {
      id: 'extremes',
      slot: 'edge',
      topic: 'Extreme input',
      text: 'What happens on empty or very large input?',
      why: 'Callers pass on whatever their own users send.',
      options: [
        'Empty input and input of 10 MB each give a result or a documented error within 1 second',
        'Input over a documented size is refused at once',
      ],
    },
  ],
};
