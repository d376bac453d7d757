import { expect, test } from 'vitest';
import { restsOn } from '../../src/language/grounding';
import { hasSubstance, isShrug, tellingWords } from '../../src/language/substance';
import { stem } from '../../src/language/words';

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
  ['Refunds are issued within 5 days', true],
  ['Refunds are issued within 3 days', false],
  ['Refunds need approval from a manager', false],
])('"%s" rests on the answer: %s', (text, rests) => {
  expect(restsOn(text, 'we issue a refund within 5 days')).toBe(rests);
});

test('the forms of a word share a stem, and other words do not', () => {
  expect(new Set(['refund', 'refunds', 'refunded', 'refunding'].map(stem)).size).toBe(1);
  expect(stem('file')).not.toBe(stem('fill'));
});

test.each([
  ['important', 'import'],
  ['totally', 'total'],
  ['positive', 'position'],
])('"%s" is filler, though "%s" has its stem', (filler, word) => {
  expect(tellingWords(filler)).toEqual([]);
  expect(tellingWords(word)).toEqual([stem(filler)]);
});
