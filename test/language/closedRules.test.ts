import { describe, expect, it } from 'vitest';
import { isQuestion, pointedOptions, saysDoesNotApply } from '../../src/language/closedRules';
import { isEnglish } from '../../src/language/isEnglish';
import { isPlainAnswer } from '../../src/language/plainAnswer';

describe('a question', () => {
  it.each(['What is a payout?', 'what do you mean?! ', '?', '정산이 뭔가요?', '这是什么？', 'ما هذا؟'])(
    'is: %s',
    (text) => expect(isQuestion(text)).toBe(true),
  );
  it.each(['Show "Are you sure?"', 'Why? Because it is late.', 'GET /orders?page=2', 'a;', ''])(
    'is not: %s',
    (text) => expect(isQuestion(text)).toBe(false),
  );
});

describe('a pointer', () => {
  const providers = ['Stripe', 'PayPal', 'Bank transfer'];
  it.each<[string, ReturnType<typeof pointedOptions>]>([
    ['a and c', [0, 2]],
    ['A, B', [0, 1]],
    ['c, a, and b.', [0, 1, 2]],
    ['both a and b', [0, 1]],
    ['the second one', [1]],
    ['the first and the last', [0, 2]],
    ["Let's go with option 3, please", [2]],
    ['2', [1]],
    ['(b)', [1]],
    ['all of them', [0, 1, 2]],
    ['bank  transfer.', [2]],
    ['두 번째요', [1]],
    ['1번과 3번', [0, 2]],
    ['전부', [0, 1, 2]],
    ['both', 'unclear'],
    ['둘 다', 'unclear'],
    ['d', 'unclear'],
    ['a and e', 'unclear'],
    ['option 7', 'unclear'],
    ['that one', 'unclear'],
    ['7', undefined],
    ['25', undefined],
    ['25 MB', undefined],
    ['1,000', undefined],
    ['a card', undefined],
    ['a and also cash', undefined],
    ['all orders', undefined],
    ['not b', undefined],
    ['please', undefined],
    ['', undefined],
  ])('"%s" among three names %j', (text, named) => expect(pointedOptions(text, providers)).toEqual(named));

  it('takes "both" for two options', () => expect(pointedOptions('Both', ['Email', 'SMS'])).toEqual([0, 1]));
  it('is nothing without options', () => expect(pointedOptions('both', [])).toBeUndefined());
  it('asks about a number that another option holds', () => {
    const tries = ['3 tries', '5 tries', 'No limit'];
    expect(pointedOptions('3', tries)).toBe('unclear');
    expect(pointedOptions('option 3', tries)).toEqual([2]);
    expect(pointedOptions('2', tries)).toEqual([1]);
  });
});

describe('"does not apply"', () => {
  it.each([
    'N/A',
    'Not applicable.',
    'that doesn’t apply here',
    'Freshness: not applicable',
    'Nobody, this is a library',
    "None - it's just a shell script",
    'n/a (there are no users)',
    '해당 없음',
    '권한: 해당 사항 없습니다',
  ])('is said by: %s', (text) => expect(saysDoesNotApply(text)).toBe(true));
  it.each([
    'Nobody',
    'None',
    'Nobody, not even an admin',
    'The discount does not apply to gift cards',
    'Not applicable, but log every call',
    'Show n/a',
  ])('is not said by: %s', (text) => expect(saysDoesNotApply(text)).toBe(false));
});

describe('a plain answer', () => {
  it.each([
    'Stripe',
    '25 MB',
    'When the customer pays, the order page shows a receipt with the amount and the date.',
    '고객이 카드로 결제합니다',
  ])('is: %s', (text) => expect(isPlainAnswer(text)).toBe(true));
  it.each([
    'Stripe, because we have an account',
    'At most 100 MB',
    "Don't send an email",
    'Cards. Refunds too.',
    'Out of scope: refunds',
    '환불은 제외합니다',
  ])('is not: %s', (text) => expect(isPlainAnswer(text)).toBe(false));
});

describe('English', () => {
  it.each([
    'Add payments',
    'OAuth PKCE',
    'Café menu',
    'Show the label "장바구니에 담기" on the button',
    'Add a map of Los Angeles',
  ])('is: %s', (text) => expect(isEnglish(text)).toBe(true));
  it.each([
    '결제 기능 추가',
    'Stripe API로 결제 추가',
    '添加支付功能',
    'Добавить оплату',
    'Quiero agregar pagos a la tienda',
    'Zahlungen zum Shop hinzufügen',
    'Ajouter le paiement par carte',
  ])('is not: %s', (text) => expect(isEnglish(text)).toBe(false));
});
