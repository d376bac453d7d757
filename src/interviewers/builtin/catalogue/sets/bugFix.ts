import type { ConcernSet } from '../concern';

export const bugFix: ConcernSet = {
  id: 'bug-fix',
  kind: 'repair',
  trigger:
    /^(?:[\w']+ ){0,4}?(fix(es)?|repair|debug|resolve)\b|^bug\b|\b(crash(es|ing)?(?! report)|(is|are) broken|(does ?n[o']t|do ?n[o']t|won't|not|stopped) (work|load|sav|open|show)\w*|(fails|hangs|freezes) (when|on|with|if|after|to)|throws an?|regression in|memory leak|race condition|flaky|returns? (an? )?(500|the wrong))\b|버그|고쳐|오류 수정/,
  unless: /^(?:[\w']+ ){0,3}?(add|build|create|write|an? (tool|app|bot|script|cli))\b/,
  thing: 'case',
  concerns: [
    {
      id: 'expected',
      slot: 'outcome',
      essential: true,
      topic: 'Right behaviour',
      text: 'In the case that goes wrong today, what should happen instead?',
      why: 'The gap between what happens and what should is the whole specification of a fix.',
      options: [
        'The case that goes wrong today succeeds, as comparable cases do',
        'The case that goes wrong today is refused with a message, before anything is changed',
        'The case that goes wrong today is skipped with a warning, and the rest goes on',
      ],
      settledBy: /\b(instead of|expected|but should|should (instead|be|show|return))\b/,
    },
    {
      id: 'reproduction',
      slot: 'design',
      essential: true,
      topic: 'How to reproduce it',
      text: 'Which steps or input bring it on, and does it happen every time?',
      why: 'A bug that cannot be reproduced cannot be shown to be fixed.',
      options: [
        'The bug appears every time that the same steps are taken',
        'The bug appears only with one input or record, which has to be isolated first',
        'The bug appears only now and then, so timing or concurrency is suspected',
        'The bug appears in only one environment',
      ],
      settledBy: /\b(reproduc|every time|steps?:|intermittent|when\b|with an? |only (with|on|if))/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a failing case',
      text: 'Which values make up a failing case?',
      why: 'They become the inputs and the assertions of the regression test.',
      options: [
        'A case has an input, an expected result, an actual result and a product version',
        'A case has a list of steps, an environment, an error message and a time',
      ],
    },
    {
      id: 'depth',
      slot: 'rule',
      topic: 'Extent of the fix',
      text: 'How far may the fix reach?',
      why: 'Without a limit, a two-line fix comes back as a rewrite.',
      options: [
        'The fix is the smallest change that removes the root cause, and keeps public interfaces as they are',
        'The fix also covers other places that have the same root cause',
        'The fix may be a workaround, with a comment that names the root cause',
      ],
      settledBy: /\b(root cause|smallest|minimal (change|fix)|workaround)/,
    },
    {
      id: 'non-goals',
      slot: 'non-goals',
      topic: 'Out of scope',
      text: 'What should be left alone while this is fixed?',
      why: 'Changes on the side make a fix harder to review and to revert.',
      options: [
        'Refactoring nearby code',
        'Upgrading dependencies',
        'Repairing records that were already damaged',
        'New features',
      ],
    },
    {
      id: 'proof',
      slot: 'acceptance',
      topic: 'Proof of the fix',
      text: 'What proves that the bug is gone?',
      why: 'A test that never failed proves nothing.',
      options: [
        'A regression test that reproduces the bug fails before the fix and passes after it',
        'The steps that brought on the bug give the expected result 100 times in a row',
      ],
    },
    {
      id: 'neighbours',
      slot: 'edge',
      topic: 'What must keep working',
      text: 'What must behave exactly as before?',
      why: 'Most regressions come from fixes.',
      options: [
        'Inputs that worked before the fix give the same results after it',
        'Every existing test passes without being edited',
      ],
      settledBy: /\b(existing tests|same (results?|output) (as before|after))/,
    },
    {
      id: 'cause',
      slot: 'edge',
      topic: 'If it recurs',
      text: 'If the condition behind the bug arises again and cannot be handled, what should happen?',
      why: 'A fix that only hides the error turns a loud bug into a silent one.',
      options: [
        'A case that still cannot be handled gives an error that names the cause, and changes no data',
        'A case that still cannot be handled is logged with its input, and the rest of the work goes on',
      ],
    },
  ],
};
