import { anyOf, isPlural } from '../english';

const last = (list: string) => new RegExp(`(?:^| )${anyOf(list)}$`);

/** Types that the user spelled out. */
const STATED: [type: string, words: RegExp][] = [
  ['array', /\b(array|list|vec)\b|\[\]/],
  ['integer', /\b(u?int\d*|[iu](32|64)|long|serial|\w*integer|bigint|whole number|in cents|in bytes)\b|정수/],
  ['number', /\b(number|decimal|float\d*|f64|double|numeric|money)\b|숫자/],
  ['boolean', /\b(bool|boolean|true (or|\/) ?false|yes (or|\/) ?no)\b/],
  ['datetime', /\b(\w*datetime|time\.time|instant|timestamp(tz)?|iso.?8601)\b/],
  ['date', /\b(local)?date\b/],
  ['object', /\b(object|json|jsonb|map)\b/],
  ['enum', /\benum\b/],
  ['string', /\b(string|text|char|varchar|uuid|str)\b|문자열/],
];

/** Types that a field's name implies. The first row that matches wins. */
const IMPLIED: [type: string, name: RegExp][] = [
  ['array', /^(list|set|array) of |목록$/],
  [
    'boolean',
    /^(is|has|can|whether) | flag$|^(done|active|enabled|completed|archived|verified|read|paid|public)$|여부$/,
  ],
  ['string', /(phone|receipt|invoice|order|serial|card|account|tracking|version) number$|time zone$|번호$/],
  ['date', /^date |(^| )(date|birthday|day|fecha|datum)$|날짜$|일자$|[감료성작일]일$|日期$|日付$/],
  [
    'datetime',
    /^time | (at|on|until)$|(^| )(time|timestamp|deadline|expiry|created|updated|start|end)$|시간$|시각$|일시$|时间$/,
  ],
  ['integer', /^number of |(^| )(days|hours|minutes|seconds)( per \w+)?$|수량$|개수$|횟수$|数量$/],
  [
    'integer',
    last(
      'count quantity number size age year position rank attempts limit width height stock points level capacity port exit_code status_code',
    ),
  ],
  ['number', /^(importe|precio|preço|prezzo|montant|prix|betrag|preis)$|금액$|가격$|점수$|金额$|金額$/],
  [
    'number',
    last(
      'amount price total cost fee balance rate score rating weight duration interval latitude longitude distance percentage temperature budget threshold',
    ),
  ],
  ['enum', /(^| )(status|state|role|priority|severity)$|상태$|状态$/],
  ['object', last('payload metadata')],
  ['string', /이름$|제목$|내용$|통화$|주소$|이메일$|설명$|아이디$|名称$/],
  [
    'string',
    last(`id name title description email url address currency code type kind category label key hash token path text body
    notes? message reference owner author slug colou?r language locale summary reason subject phone username location source format value`),
  ],
];

export function statedType(note: string): string | undefined {
  return STATED.find(([, pattern]) => pattern.test(note))?.[0];
}

/** Whether the name is a common one for a field, which shows a list to be one of fields. */
export function isFieldName(name: string): boolean {
  return IMPLIED.some(([, pattern]) => pattern.test(name));
}

/** `name` is in lower-case words, and `note` is whatever else was said of the field. */
export function typeOfField(name: string, note: string): string {
  const implied = IMPLIED.find(([, pattern]) => pattern.test(name))?.[0];
  return statedType(note) ?? implied ?? (isPlural(name.split(' ').at(-1) ?? '') ? 'array' : 'string');
}
