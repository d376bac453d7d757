import type { ConcernSet } from '../concern';

export const upgrades: ConcernSet = {
  id: 'upgrades',
  kind: 'repair',
  trigger:
    /^(?:[\w']+ ){0,3}?(upgrade|bump)\b(?! (button|page|flow|plans?|prompt|(their|my) ))|^(?:[\w']+ ){0,3}?(update|migrate|move) (\S+ ){0,3}(dependenc|packages|(from \S+ (\d\S* )?)?to (\S+ )?v?\d)|버전 ?업|업그레이드/,
  unless: /^(?:[\w']+ ){0,3}?(add|build|create|write|let|allow|can|an? (tool|app|bot|script|cli))\b/,
  hides: ['refactoring'],
  names: /\bdependency\b/,
  thing: 'dependency',
  concerns: [
    {
      id: 'reach',
      slot: 'outcome',
      essential: true,
      topic: 'Reach of the upgrade',
      text: 'What else moves along with it?',
      why: 'Plug-ins and type packages often tie you to the old version.',
      options: [
        'Only what the new version requires is upgraded with it',
        'Every dependency goes to its latest version that works with the rest',
        'The runtime and the CI images are upgraded too',
      ],
    },
    {
      id: 'deprecations',
      slot: 'design',
      topic: 'Deprecated calls',
      text: 'What happens to calls that still work, but are deprecated now?',
      why: 'They are the breaking changes of the next upgrade.',
      options: [
        'Deprecated calls are replaced, so that the tests print no deprecation warning',
        'Only calls that break are changed, and the deprecated ones are listed',
      ],
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a dependency',
      text: 'What should the record of the upgrade say about each dependency?',
      why: 'A reviewer cannot read that from a lock file.',
      options: [
        'A dependency has a name, an old version, a new version and a list of breaking changes',
        'A dependency has a name, a new version and a status (upgraded, held back, replaced)',
      ],
    },
    {
      id: 'behaviour',
      slot: 'rule',
      essential: true,
      topic: 'Changed defaults',
      text: 'Where the new version changes a default, which behaviour do you want?',
      why: 'Changed defaults pass the compiler, and surface in production.',
      options: [
        'Behaviour that users and callers see stays as it is, with the old default set explicitly',
        'The new defaults are taken, and the release notes list each visible change',
      ],
      settledBy: /\b(defaults?|behaviou?r (stays|must))\b/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should wait for another change?',
      why: 'An upgrade that does nothing else can be reverted in one step.',
      options: [
        "Adopting the new version's features",
        'Refactoring nearby code',
        'Reformatting untouched files',
      ],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof of the upgrade',
      text: 'What proves that the upgrade is complete?',
      why: 'A stale install can hide that the old version is still in use.',
      options: [
        'A clean install from the lock file builds and starts on the new version, with no conflict between dependencies',
        'Every existing test passes with its assertions unchanged',
      ],
    },
    {
      id: 'stored',
      slot: 'edge',
      topic: 'Stored data',
      text: 'What must hold for data that the old version wrote?',
      why: 'Sessions, caches and files outlive a release.',
      options: [
        'Data and sessions saved before the upgrade still load after it',
        'Caches and sessions may be cleared once, and all other data still loads',
      ],
    },
  ],
};
