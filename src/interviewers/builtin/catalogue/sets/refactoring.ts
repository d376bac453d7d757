import type { ConcernSet } from '../concern';

export const refactoring: ConcernSet = {
  id: 'refactoring',
  kind: 'repair',
  trigger:
    /\b(refactor\w*|restructur\w+|decoupl\w+|moderni[sz]e|untangle|tech(nical)? debt)\b|^(?:[\w']+ ){0,3}?(clean up (the|our)|rewrite|simplify (the|our)|(extract|split|move|rename|break up) .{1,60} (models?|modules?|packages?|services?|class(es)?|files|functions?|components?|library)\b|(migrate|convert|port|switch) .{0,50}\b(to|from) (typescript|esm|hooks|async|python 3|vite|vitest|react|vue|rust|go|kotlin)\b|(migrate|port|switch|move (the|our) (api|app|backend|frontend|project|build|tests)) (\S+ ){0,3}from \S+ to (?!postgres|mysql|sqlite|mongo|dynamo)|replace \S+ with)|리팩[터토]링/,
  unless: /^(?:[\w']+ ){0,3}?(add|build|create|write|an? (tool|app|bot|script|cli))\b/,
  thing: 'unit',
  concerns: [
    {
      id: 'purpose',
      slot: 'outcome',
      essential: true,
      topic: 'Aim of the change',
      text: 'What should be easier once this is done?',
      why: 'Without an aim, there is no telling when to stop.',
      options: [
        'Each part can be tested on its own',
        'Logic that is duplicated today lives in one place',
        'The code no longer relies on an outdated library or pattern',
        'A planned feature can be added without touching unrelated code',
      ],
      settledBy: /\b(so that|in order to|testable|duplicat)/,
    },
    {
      id: 'steps',
      slot: 'design',
      topic: 'Way of working',
      text: 'Should it land in one change, or in steps?',
      why: 'Steps keep the product releasable, but old and new code must then live side by side.',
      options: [
        'The work lands in steps, each of which passes the tests',
        'The work lands as one change',
        'The new code runs beside the old behind a switch, until the old is removed',
      ],
      settledBy: /\b(in steps|incremental|step by step|one (change|commit|pull request))/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a unit',
      text: 'Which data or signatures must come through unchanged?',
      why: 'These are the contract that the tests hold the new code to.',
      options: [
        'Each public function has a name, a list of parameters, a return type and a list of errors',
        'Each stored record has a key, a list of fields and a format version',
      ],
    },
    {
      id: 'interface',
      slot: 'rule',
      essential: true,
      topic: 'Public interface',
      text: 'May callers notice the change?',
      why: 'This decides whether other code, or other teams, have to change too.',
      options: [
        'Public interfaces and observable behaviour stay exactly as they are',
        'Interfaces may change if every caller in this repository is updated with them',
        'Old interfaces stay for one release, marked as deprecated',
      ],
      settledBy: /\b(public (api|interface)|backwards?.compat|deprecat|behaviou?r (stays|must|does not))/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should wait for another change?',
      why: 'Mixed with other work, a restructuring can no longer be checked by comparing before and after.',
      options: [
        'New features',
        'Fixing bugs found on the way',
        'Performance tuning',
        'Reformatting untouched files',
      ],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof of equal behaviour',
      text: 'What proves that behaviour is the same afterwards?',
      why: 'Existing tests prove it only where they reach.',
      options: [
        'Every existing test passes with its assertions unchanged',
        'Tests written against the old code first give the same results on the new code',
      ],
    },
    {
      id: 'errors',
      slot: 'failure',
      topic: 'Errors',
      text: 'Must failures look the same afterwards?',
      why: 'Callers often depend on error types and messages that no test covers.',
      options: [
        'Invalid input raises the same error types and messages as before the change',
        'Invalid input is still refused, though the wording of errors may differ',
      ],
    },
    {
      id: 'leftovers',
      slot: 'edge',
      topic: 'End of the old code',
      text: 'What shows that the job is finished, not half done?',
      why: 'Two ways of doing one thing are worse than either.',
      options: [
        'A search of the repository finds no remaining use of the replaced code',
        'A lint rule fails the build on any new use of the replaced code',
      ],
    },
  ],
};
