import type { Concern } from '../concern';

const NON_GOALS = {
  id: 'non-goals',
  slot: 'non-goals',
  topic: 'Out of scope',
  text: 'What might someone expect of {feature} that you want left out for now?',
  why: 'What is not ruled out tends to get built.',
} as const;

export const constraints: Concern[] = [
  {
    id: 'stack',
    slot: 'groundwork',
    only: 'greenfield',
    topic: 'Language',
    text: 'Which language should the code for {feature} be written in?',
    why: 'There is no code here yet, so whoever builds it would have to guess.',
    options: [
      'The code is written in TypeScript',
      'The code is written in Python',
      'The code is written in Go',
      'The code is written in Rust',
    ],
    settledBy:
      /\b(typescript|javascript|node(\.?js)?|deno|python|golang|in go|go \d|rust|java|kotlin|swift(ui)?|ruby|rails|php|laravel|elixir|dart|flutter|react|vue|svelte|django|flask|fastapi|bash|unity|godot)\b|c#|c\+\+|\.net\b/,
  },
  {
    id: 'compatibility',
    slot: 'rule',
    only: 'brownfield',
    topic: 'What must not change',
    text: 'What in the existing product must not change because of {feature}?',
    why: 'An agent changes whatever is in its way unless it is told otherwise.',
    options: [
      'Existing behaviour and public interfaces stay as they are',
      'Existing behaviour may change, as long as stored data still loads',
      'Breaking changes are allowed if the release notes list them',
    ],
    settledBy: /\b(backwards?.compat|breaking change|unchanged|stays? (as|the same)|not (break|change))/,
  },
  {
    id: 'storage',
    slot: 'rule',
    only: 'greenfield',
    topic: 'Storage',
    text: 'What must {feature} remember between uses, and where?',
    why: 'Storage is the hardest choice to change later.',
    options: [
      'Data is kept locally, on the device where it runs',
      'Data is kept in a database on a server, shared by all users',
      'Nothing is kept between uses',
    ],
    settledBy:
      /\b(sqlite|postgres|mysql|mongo|redis|database|local ?storage|indexeddb|locally|on (the|my|her|his|their) (device|phone)|in memory|stateless|json file)/,
  },
  {
    ...NON_GOALS,
    only: 'greenfield',
    options: ['Import and export', 'Usage statistics', 'Translations', 'Personal settings'],
  },
  {
    ...NON_GOALS,
    options: ['Redesigning the screens and commands around it', 'Per-user settings', 'Usage statistics'],
  },
  {
    id: 'dependencies',
    slot: 'rule',
    topic: 'Dependencies',
    text: 'May {feature} bring in third-party packages or services?',
    why: 'Each one has to be licensed, updated and trusted.',
    options: [
      'Maintained open-source packages may be added, but no paid or hosted service',
      'No new dependency may be added',
      'Any package or hosted service may be added',
    ],
    settledBy: /\b(dependenc|third.party|standard library|stdlib)/,
  },
  {
    id: 'access',
    slot: 'security',
    topic: 'Access',
    text: 'Who may see and change {things}?',
    why: 'Access rules that are added afterwards leave holes.',
    options: [
      'Only the owner of {a thing} may see or change it',
      'Every logged-in user may see {things}, and only admins may change them',
      'Anyone who can reach {feature} may see and change {things}',
    ],
    when: /\b(owner|accounts?|logged.in|log ?in|users|customers|members|shared?|team)\b/,
    settledBy:
      /\b(only (the |an? )?(owner|admin|author|member|staff|logged|signed|authenticated)|permission|roles?\b)/,
  },
  {
    id: 'speed',
    slot: 'speed',
    topic: 'Speed',
    text: 'How long may someone have to wait for {feature}?',
    why: 'A number decides whether the simple design is enough.',
    options: [
      'Each action finishes within 1 second, as the user sees it',
      'Each action finishes within 100 ms, as the user sees it',
      'An action may take up to 1 minute if it shows its progress',
    ],
    settledBy: /\d ?(ms|milliseconds?|s|secs?|seconds?)\b|\b(latency|p9\d)|\d ?초/,
  },
  {
    id: 'rollout',
    slot: 'rollout',
    only: 'brownfield',
    topic: 'Rollout',
    text: 'How should {feature} reach the people who use the product today?',
    why: 'A way back has to be built in from the start.',
    options: [
      'The code for {feature} ships behind a switch that is off by default',
      'The code for {feature} ships to everyone in the next release',
      'The code for {feature} ships to a pilot group first',
    ],
    settledBy: /\b(feature (flag|switch|toggle)|roll ?out|pilot|beta|opt.in|off by default)/,
  },
];
