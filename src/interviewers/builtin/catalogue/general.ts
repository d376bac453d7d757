import type { Concern } from './concern';

/** Words that speak of something going wrong. */
export const FAILURE_WORDS =
  /\b(fail|error|invalid|reject|refus|declin|den(y|ied)|time[sd]? ?out|unavailable|unreachable|malformed|corrupt|wrong|crash|non-zero|not found|[45]\d\d\b|exits? (with )?(code |status )?[1-9])|실패|오류|에러|거부|거절|失败|错误|失敗|エラー/;

/** Asked of any idea, wherever no set has a sharper question. */
export const GENERAL: Concern[] = [
  {
    id: 'outcome',
    slot: 'outcome',
    topic: 'First version',
    text: 'What is the one thing that someone must be able to do with {feature} in the first version?',
    why: 'Every later choice is weighed against this.',
    options: [
      'The first version does its main task from start to finish, for the most common case only',
      'The first version replaces a task that is done by hand today, with the same result',
      'The first version is a prototype that shows the idea with sample data',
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
      /\b(web|browser|website|site|terminal|cli|command.line|mobile|phone|ios|android|desktop|library|package|api|endpoint|bot|extension|plugin|script|page|service|daemon)\b/,
  },
  {
    id: 'trigger',
    slot: 'design',
    only: 'brownfield',
    topic: 'What sets it off',
    text: 'What brings {feature} into play?',
    why: 'This decides where the new code is called from.',
    options: [
      'It is used on request, through an explicit action or call',
      'It applies by itself, as part of an existing flow',
      'It is switched on by a setting, and then applies everywhere',
    ],
    settledBy: /\b(button|click|automatic|whenever|on request|setting|toggle|flag|command|endpoint|schedul)/,
  },
  {
    id: 'data',
    slot: 'data',
    topic: 'Fields of {a thing}',
    text: 'Which fields does {a thing} have? List them like this: a name, a due date, a status (open, done).',
    why: 'These become the typed fields that the code and its tests share.',
    options: [
      '{a thing} has an id, a name and a creation time',
      '{a thing} has an id, a name, an owner, a status (active, archived) and a creation time',
      '{a thing} has an id, a title, a description, a list of tags and an update time',
    ],
  },
  {
    id: 'users',
    slot: 'users',
    topic: 'Users',
    text: 'Who will use {feature}?',
    why: 'One person, a team and the public need very different amounts of protection and polish.',
    options: [
      'It is for the people who use the product, with no special training',
      'It is for staff inside the organisation',
      'It is for developers, who use it from their own code or tools',
      'It is for one person: its author',
    ],
    settledBy:
      /\b(customers?|admins?|administrators?|staff|developers?|engineers?|analysts?|managers?|visitors?|students?|teachers?|members?|employees?|operators?|shoppers?|players?|myself|just me|my own|my team)\b/,
  },
  {
    id: 'stack',
    slot: 'groundwork',
    only: 'greenfield',
    topic: 'Language',
    text: 'Which language should {feature} be written in?',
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
    text: 'What must stay as it is once {feature} can be used?',
    why: 'An agent changes whatever is in its way unless it is told otherwise.',
    options: [
      'Existing behaviour and public interfaces stay as they are',
      'Existing behaviour may change, as long as stored data stays readable',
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
    settledBy: /\b(sqlite|postgres|mysql|mongo|redis|database|local ?storage|in memory|stateless|json file)/,
  },
  {
    id: 'non-goals',
    slot: 'non-goals',
    topic: 'Out of scope',
    text: 'What might someone expect of {feature} that you want left out for now?',
    why: 'What is not ruled out tends to get built.',
    options: [
      'Settings to customise it',
      'Translation into other languages',
      'Usage analytics',
      'An admin interface',
    ],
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
      'It ships behind a switch that is off by default',
      'It ships to everyone in the next release',
      'It ships to a pilot group first',
    ],
    settledBy: /\b(feature (flag|switch|toggle)|roll ?out|pilot|beta|opt.in|off by default)/,
  },
  {
    id: 'acceptance',
    slot: 'acceptance',
    topic: 'Proof that it works',
    text: 'Picture the demo of {feature}: what do you do, and what do you see that proves it is finished?',
    why: 'This becomes the first acceptance criterion, so name an action and its visible result.',
    options: [
      'Given a worked example from the documentation, {feature} must produce exactly the result shown there',
      'A new user completes the main task with {feature} by following the README alone',
    ],
  },
  {
    id: 'failure',
    slot: 'failure',
    topic: 'On bad input',
    text: 'What should happen when {feature} cannot go on, because the input is wrong or something is missing?',
    why: 'Failure behaviour that nobody states ends up as a stack trace.',
    options: [
      'Invalid input is refused with a message that names the cause, and nothing is changed',
      'Invalid input is skipped with a warning, and the rest is processed',
      'Invalid input is replaced by a default value, and the user is told which',
    ],
    settledBy: FAILURE_WORDS,
  },
  {
    id: 'regression',
    slot: 'edge',
    only: 'brownfield',
    topic: 'Effect on the rest',
    text: 'What shows that {feature} did no harm to the rest of the product?',
    why: 'New behaviour is only half of what has to be checked.',
    options: [
      'Without using {feature}, the product gives the same results as before the change',
      'Data saved before the change still loads, with the same values',
    ],
    settledBy: /\b(existing tests|same (results?|output|behaviou?r) as before|regression)/,
  },
  {
    id: 'first-use',
    slot: 'edge',
    topic: 'With nothing there yet',
    text: 'What does someone see who tries {feature} with no data or input at all?',
    why: 'It is the first thing that every new user meets, and the last that gets tested.',
    options: [
      'With no data or input, a message says what to do first',
      'With no data or input, a built-in example is shown',
    ],
    settledBy: /\b(empty|no (data|input|results)|first (run|use|launch))\b/,
  },
];
