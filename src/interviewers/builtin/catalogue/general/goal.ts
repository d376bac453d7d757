import type { Concern } from '../concern';

const USE = {
  id: 'outcome',
  slot: 'outcome',
  topic: 'Main use',
  why: 'One concrete use says more than a list of features, and every later choice is weighed against it.',
} as const;

const DATA = {
  id: 'data',
  slot: 'data',
  why: 'These become the typed fields that the code and its tests share.',
} as const;

export const goal: Concern[] = [
  {
    ...USE,
    fromScratch: true,
    // A timer or a converter does something to its things, and does not keep them.
    unless: /^(?:\S+ ){1,4}\w{2,}(?:[^d]er|ator)(?:\n| for )/,
    text: 'Walk through the life of {a thing}: where does it come from, and what happens with it from then on?',
    options: [
      'Users add their own {things}, and can list, change and delete them',
      'Admins set up {things}, and everyone else only uses them',
      'The product comes with its {things}, or derives them from its data, and nobody edits them',
    ],
  },
  {
    ...USE,
    only: 'greenfield',
    text: 'Walk through one use of {feature}: who does what, and what do they get?',
    options: [
      'One person gives {feature} an input, and gets a result straight away',
      'One person builds up their own data in {feature}, and comes back to it',
      'A group works on the same data in {feature}, and each member sees the changes of the others',
      'Once it is set up, {feature} runs by itself, and reports only what needs attention',
    ],
  },
  {
    ...USE,
    text: 'Walk through one use of {feature}: who does what, and what do they get?',
    options: [
      'Each user decides when to use {feature}, and it affects only their own work',
      'Once set up, {feature} will apply to everyone, with no step by the user',
    ],
  },
  {
    id: 'extra',
    slot: 'design',
    topic: '{extra}',
    text: 'You asked for {extra}. How exactly should that work? State the rule, or give one example.',
    why: 'It is the part that sets your idea apart, so it is the part that a guess gets wrong.',
    options: [
      'The first version has {extra} in one fixed form, with no settings',
      'The first version has {extra}, and each user can adjust that or switch it off',
    ],
  },
  {
    id: 'surface',
    slot: 'design',
    only: 'greenfield',
    topic: 'Form',
    text: 'In what form do people get {feature}?',
    why: 'A page, a command and a library share almost no code.',
    options: [
      'It runs in a web browser',
      'It runs in a terminal',
      'It runs on a phone, as an installed app',
      'It is a package that other code calls',
    ],
    settledBy:
      /\b(web|browser|website|site|terminal|cli|command.line|mobile|phone|ios|android|desktop|library|package|api|endpoint|bot|extension|plugin|script|page|service|daemon)\b|\bcalls? \w+\(/,
  },
  {
    id: 'trigger',
    slot: 'design',
    only: 'brownfield',
    topic: 'Where it shows',
    text: 'Where in the existing product should {feature} show up?',
    why: 'This decides where the new code is called from.',
    options: [
      'The screens or commands that exist are extended for {feature}',
      'There is a new screen or command for {feature}',
      'Only the API offers {feature}, with no screen yet',
    ],
    settledBy:
      /\b(button|click|automatic|whenever|page|screen|menu|setting|toggle|flag|command|endpoint|schedul)/,
  },
  {
    ...DATA,
    topic: 'Fields of {a thing}',
    text: 'Which fields does {a thing} have? List them like this: a name, a due date, a status (open, done).',
    options: [
      '{a thing} has an id, a name and a creation time',
      '{a thing} has an id, a name, an owner, a status (active, archived) and a creation time',
      '{a thing} has an id, a title, a description, a list of tags and an update time',
    ],
  },
  {
    ...DATA,
    topic: 'Main data',
    text: 'What is the main thing behind {feature}, and which fields does it have? For instance: a task has a title, a due date and a status (open, done).',
    options: [
      'Each request has an input, a result, a status (done, failed) and a time',
      'Each saved item has a name, a content text and a creation time',
      'Each setting has a name, a current choice, a default choice and an enabled flag',
    ],
  },
  {
    id: 'users',
    slot: 'users',
    topic: 'Users',
    text: 'Who will use {feature}?',
    why: 'One person, a team and the public need very different amounts of protection and polish.',
    options: [
      'Everyone who uses the product can use {feature}',
      'It is for staff inside the organisation',
      'It is for developers, who use it from their own code or tools',
      'It is for one person: its author',
    ],
    settledBy:
      /\b(customers?|admins?|administrators?|staff|developers?|engineers?|analysts?|managers?|visitors?|students?|teachers?|members?|employees?|operators?|shoppers?|players?|myself|just me|my own|my team)\b/,
  },
  {
    id: 'variants',
    slot: 'design',
    topic: 'Choices left to the user',
    text: 'What should people be able to adjust about {feature}?',
    why: 'Every setting doubles the cases to build and test.',
    options: [
      'There are no settings for {feature}',
      'Each user can switch {feature} on or off',
      'Whoever runs the product adjusts {feature} in configuration',
    ],
    settledBy: /\b(configur|customi[sz]|settings?\b|adjust)/,
  },
];
