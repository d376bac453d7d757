import { expect, test } from 'vitest';
import { findVagueWording } from '../../src/language/vagueWording';
import { HELD_OUT, measure } from './labelledWording';

test.each([
  ['fast', ['fast']],
  ['Search is fast: under 100 ms for 10,000 notes', []],
  ['It responds within 200 ms', []],
  ['Pages load in 2 seconds and are easy to use', ['easy to use']],
  ['Search is fast. Exports take 2 minutes.', ['fast']],
  ['Reply as soon as possible', ['as soon as possible']],
  ['The lock opens as soon as the code is entered', []],
  ['Exports CSV, JSON, etc. where feasible', ['etc', 'where feasible']],
  ['It shows a clear error message', ['clear']],
  ['A user can clear the cart', []],
  ['The "Quick add" button on the Simple Entry page calls `fast`', []],
  ['"It should be user-friendly"', ['user-friendly']],
  ['Passwords are stored securely, with bcrypt', []],
  ['The system shall have a low failure rate', ['low failure rate']],
  ['The system shall show the minimum interval of each timer', []],
  ['The system shall let users place long distance calls', []],
  ['The system shall let users set a minimum interval between polls', []],
  ['The system shall allow for future growth', ['future growth']],
  ['The system shall enforce strong passwords', ['strong passwords']],
  ['The system shall use a secure connection (TLS 1.3)', []],
  ['The system shall be intuitive for 200 operators', ['intuitive']],
  ['The form is easy to use: 9 of 10 clerks finish it unaided', []],
  ['The probe shall be accurate to ±0.1 °C', []],
  ['The relay shall open when the input is high', []],
  ['The system shall show information about 3 suppliers', []],
  ['The system shall warn if the file could be a duplicate', []],
  ['검색은 fast 해야 한다', ['fast']],
])('%s', (text, terms) => {
  const found = findVagueWording(text);
  expect(found.map(({ term }) => term)).toEqual(terms);
  for (const { term, index } of found) expect(text.startsWith(term, index)).toBe(true);
});

test('sentences that the rules were not tuned on', () => {
  const { precision, recall, matthews } = measure(HELD_OUT, (text) => findVagueWording(text).length > 0);
  expect(precision).toBeGreaterThanOrEqual(0.95);
  expect(recall).toBeGreaterThanOrEqual(0.7);
  expect(matthews).toBeGreaterThanOrEqual(0.7);
});
