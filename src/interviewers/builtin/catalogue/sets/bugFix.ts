import type { Concern, ConcernSet } from '../concern';
import { anyOf } from '../../english';

/** An order or a wish, whatever follows. */
export const REQUEST = `(?!\\w+ing |when |after |on |in )\\w+ (?:an?|the|all|me|users) |(?:an?|add|let|allow|make|show|warn|prevent|stop|as) |(?:[\\w'-]+ ){0,4}(?:should|must|can |wants?|needs?|would like|able to)`;
const AMISS =
  anyOf(`wrong incorrect missing blank empty stale outdated broken stuck ignored lost gone duplicated? garbled cut_off
  off_by out_of_(?:sync|order|date) deleted undefined null nan errors? exception [45]\\d\\d`);
/** A statement of what happens, with a sign that it should not. */
const SYMPTOM = new RegExp(
  `^(?!${REQUEST})(?=.*\\b(?:${anyOf('is are was were gets? go(?:es)? comes? shows? prints? returns? gives? displays? has stays? includes? uses')} (?:\\S+ ){0,3}${AMISS}|${anyOf(
    `(?:do|does|did|is|are|wo|ca)n['’]?t cannot (?:does|do|is|are)_not not_\\w+(?:ing|ed) no_longer never still twice instead_of even_(?:though|after|when|if) nothing
    until_(?:\\w+_){0,3}(?:restart|refresh|reload)\\w* fails? failing breaks loses? wipes resets disappears? vanish(?:es)? overlaps? flickers? ignores hangs freezes leaks times_out
    jumps randomly sometimes too_\\w+ keeps?_\\w+ing without_(?:saving|asking|warning) to_spam`,
  )})\\b)|^(?!\\w*thing )\\w+ing (?:\\S+ ){1,6}\\w+[^s]s (?:it|them|the|an?|all) |^(?:getting an? )?(?:wrong|incorrect|broken|\\w*error|[45]\\d\\d) (?!page|log|track|report|handl|messag)`,
);

/** The first question, with the options for one kind of symptom. */
function expected(when: RegExp | undefined, options: string[]): Concern {
  return {
    id: 'expected',
    slot: 'outcome',
    essential: true,
    ...(when && { when }),
    topic: 'Right behaviour',
    text: 'You reported {symptom}. What exactly should happen instead?',
    why: 'The gap between what happens and what should is the whole specification of a fix.',
    options,
    settledBy: /\b(instead of|expected|but should|should (instead|be|show|return))\b/,
  };
}

export const bugFix: ConcernSet = {
  id: 'bug-fix',
  kind: 'repair',
  trigger:
    /^(?:[\w']+ ){0,4}?(fix(es)?|repair|debug|resolve)\b|^bug\b|\b(crash(es|ing)?(?! report)|(is|are) broken|(does ?n[o']t|do ?n[o']t|won't|not|stopped) (work|load|sav|open|show)\w*|(fails|hangs|freezes) (when|on|with|if|after|to)|throws an?|regression in|memory leak|race condition|flaky|returns? (an? )?(500|the wrong))\b|버그|고쳐|(오류|에러|문제)[가를 ]*(수정|해결|발생|[나납난떠뜹])|안 ?(돼|됨|되는|됩니다|보[여임입]|나[와옴]|열[려림])|지 않(아요|음|습니다|는 (문제|현상))|잘못 ?(나|표시|계산)|틀[림려립]|깨[져짐집]|사라[져짐집]/,
  hint: { words: SYMPTOM, facts: ['language', 'runtime', 'framework'] },
  unless: /^(?:[\w']+ ){0,3}?(add|build|create|write|an? (tool|app|bot|script|cli))\b/,
  names: /\bcase\b/,
  thing: 'case',
  concerns: [
    expected(/\b(resets|lost|loses|disappears?|vanish|wipes|forgets)\b/, [
      'What the user set or saved stays until they change it, also after a reload',
      'What the user set stays for the session, and a reload may clear it',
    ]),
    expected(
      /\buntil .*(restart|refresh|reload)|\b(stale|outdated|still shows?|deleted|n.?t (update|refresh))/,
      [
        'What is shown follows each saved change at once, with no reload or restart',
        'What is shown changes before the save is confirmed, and changes back if the save fails',
      ],
    ),
    expected(/\b(twice|duplicated?s?|double)\b/, [
      'It happens exactly once, because the cause of the repeat is removed',
      'A repeat may still arise, but is recognised and dropped before anyone sees it',
    ]),
    expected(/\b(no|without an?y?) (error|message|warning|feedback)|\b(silently|accepts|allows)\b/, [
      'The action is refused with a message that names the cause, nothing is saved, and what was typed stays',
      'The action cannot be started until its input is valid, and a hint says what is lacking',
    ]),
    expected(/\b(size|overlaps?|cut off|rotated|blurry|misaligned|stretched|colou?r|layout|flickers?)\b/, [
      'It looks the same as it does in the places and on the devices where it is right today',
      'It looks as in a picture that is supplied before the work starts',
    ]),
    expected(/\b(wrong|incorrect|off by|out of sync)\b/, [
      'The value shown is worked out from the source data each time, and agrees with it',
      'The value shown is stored, and is corrected by every change that affects it',
    ]),
    expected(undefined, [
      'The case that goes wrong today succeeds, as comparable cases do',
      'The case that goes wrong today is refused with a message, before anything is changed',
      'The case that goes wrong today is skipped with a warning, and the rest goes on',
    ]),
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
      settledBy:
        /\b(reproduc|every time|steps?:|intermittent|^\w+ing |when\b|after\b|with an? |only (with|on|if))/,
    },
    {
      id: 'data',
      slot: 'data',
      topic: 'Fields of a failing case',
      text: 'Which data does the regression test have to set up and check?',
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
        '{use}, as proved by an automated regression test that fails before the fix',
        'A regression test that reproduces {symptom} fails before the fix and passes after it',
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
