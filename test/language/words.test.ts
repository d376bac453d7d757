import { expect, test } from 'vitest';
import { needsRefine } from '../../src/interview/ledger/reading';
import { restsOn } from '../../src/language/grounding';
import { hasSubstance, isShrug } from '../../src/language/substance';
import { narrowedCheck } from '../../src/verify/commands';

test.each([
  'idk',
  'I don’t know',
  'I really have no idea what to say about that',
  'Not sure, whatever you think is best for the project',
  'You decide.',
  "Let's figure that out later",
  "I haven't thought about it yet, sorry",
  'I need to check with my manager',
  'can you just pick something sensible',
  'TBD',
  "It really doesn't matter",
  "I don't care about that",
  'Leave it to the developer',
  'We can work that out later',
  '???',
  'skip',
  '잘 모르겠어요',
  'わかりません',
  'ni idea',
])('"%s" is a shrug', (text) => expect(isShrug(text)).toBe(true));

test.each([
  "Users who don't know their password can reset it by email",
  'Not sure, but use Stripe',
  'Skip duplicate rows',
  'Go',
  'Support agents and their managers',
  'We use Stripe',
  'I want to see my orders',
  'Refunds come later',
  'Work offline and sync later',
  'Buyers can decide later',
  'Show what you owe',
  'Mark the order as done',
  'Return whatever the provider sent, unchanged',
  "I don't know the exact volume, but around 500 orders a day",
  '결제 실패 시 주문을 취소합니다',
])('"%s" is an answer', (text) => {
  expect(isShrug(text)).toBe(false);
  expect(hasSubstance(text)).toBe(true);
});

test.each([
  'Just me',
  'Me and my team',
  'Ask me first',
  'No idea, Kotlin I guess',
  'Case does not matter',
  "We don't care about Windows",
])('"%s" is recorded, and not left open', (text) => expect(isShrug(text)).toBe(false));

test.each([
  'yes',
  'Sounds good, go ahead',
  'It should just work well',
  'Make it fast, clean and scalable, following best practices',
  'Everything is perfectly clear and completely unambiguous',
  "I don't know enough about payment providers or card networks to answer",
  'We want a great experience that our stakeholders will really love',
  'Needs more thought',
  'lorem ipsum dolor sit amet',
  'asdf asdfgh qwerty',
  'payment payment payment payment payment payment',
])('"%s" says nothing', (text) => expect(hasSubstance(text)).toBe(false));

test.each([
  ['Stripe', false],
  ['Python 3.12', false],
  ['No', false],
  ['Saga pattern for rollback', true],
  ['No refunds', true],
  ['Stripe, because we already have an account', true],
])('"%s" needs Refine: %s', (text, refine) => expect(needsRefine(text)).toBe(refine));

test.each([
  ['Refunds are issued within 5 days', true],
  ['Refunds are issued within 3 days', false],
  ['Refunds need approval from a manager', false],
])('"%s" rests on the answer: %s', (text, rests) => {
  expect(restsOn(text, 'we issue a refund within 5 days')).toBe(rests);
});

test.each([
  ['vitest', 'npx vitest run --reporter=verbose -t "A declined card shows the reason"'],
  ['pytest', 'pytest -k a_declined_card_shows_the_reason'],
  ['poetry:pytest', 'poetry run pytest -k a_declined_card_shows_the_reason'],
  ['go-test', 'go test -v -run ADeclinedCardShowsTheReason ./...'],
  ['xunit', 'dotnet test --filter ADeclinedCardShowsTheReason'],
  ['constructor', undefined],
])('%s is narrowed to one criterion', (runner, command) => {
  expect(narrowedCheck(runner, 'A declined card shows the reason, in red')?.command).toBe(command);
});

test('neither a criterion nor a folder can add to the command', () => {
  const { command } = narrowedCheck(
    'jest',
    'It prints "$(touch x)" and `id`; done & gone',
    'a"; touch x; "',
  )!;
  expect(command).toBe('npx jest --verbose -t "It prints touch x and id done gone"');
});

test.each([
  ['parse("x=1") returns {"x": "1"}', 'parse_x_1_returns_x_1'],
  ['On bad input: an unknown tag gives 404', 'an_unknown_tag_gives_404'],
  ['A regression test that reproduces "Totals are off by one" fails before the fix', 'totals_are_off_by_one'],
  ['It stops, and running it again finishes the job', 'running_it_again_finishes_the_job'],
])('the test for %j has a name that no other would match', (criterion, name) =>
  expect(narrowedCheck('pytest', criterion)?.command).toBe(`pytest -k ${name}`),
);
