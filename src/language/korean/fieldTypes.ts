export const STATED_TYPES: [type: string, words: RegExp][] = [
  ['integer', /정수/],
  ['number', /숫자/],
  ['string', /문자열/],
];

export const PLAIN_TYPES: [type: string, name: RegExp][] = [
  ['array', /목록$/],
  ['boolean', /여부$/],
  ['date', /(?:날짜|일자)$/],
  ['datetime', /(?:시각|일시)$/],
  ['integer', /(?:수량|개수|횟수)$/],
  ['number', /(?:금액|가격)$/],
  ['string', /(?:이름|제목|주소|이메일|설명)$/],
];
