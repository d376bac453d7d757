import { describe, expect, it } from 'vitest';
import { activeSets } from '../../../src/interviewers/builtin/activeSets';
import { GENERAL } from '../../../src/interviewers/builtin/catalogue/general';
import { explain } from '../../../src/interviewers/builtin/catalogue/glossary';
import { SETS } from '../../../src/interviewers/builtin/catalogue/sets';
import { readFields } from '../../../src/interviewers/builtin/readFields';
import { subjectOf } from '../../../src/interviewers/builtin/subject';
import { gistOf } from '../../../src/language/substance';
import { findVagueWording } from '../../../src/language/vagueWording';
import { shareWithin } from '../../../src/language/words';
import { IDEAS } from './ideas';

describe.each([...SETS, { id: 'general', concerns: GENERAL }])('the $id questions', ({ id, concerns }) => {
  const options = (slots: string[]) =>
    concerns.filter(({ slot }) => slots.includes(slot)).flatMap((concern) => concern.options);

  it('have distinct ids but for variants, and two options that need no fact', () => {
    const always = concerns.filter(
      ({ when, unless, families, only, fromScratch, text, topic }) =>
        !(when || unless || families || only || fromScratch) &&
        !(id === 'general' && /\{(a thing|use|fields)\}/.test(text + topic)),
    );
    expect(new Set(always.map(({ id }) => id)).size).toBe(always.length);
    const tooFew = concerns.filter(
      ({ options }) => options.filter((option) => !/\{(database|login)\}/.test(option)).length < 2,
    );
    expect(tooFew).toEqual([]);
  });

  it('use only known placeholders', () => {
    const known =
      /\{(feature|things?|a thing|database|login|symptom|name|verb|doing|done|time field|a done thing|batch|actor|how|until|basis|lacks|use|fields|extra)\}/g;
    const texts = concerns.flatMap(({ topic, text, why, options }) => [topic, text, why, ...options]);
    expect(texts.filter((text) => /[{}]/.test(text.replace(known, '')))).toEqual([]);
  });

  it('offer no vague wording', () => {
    const all = concerns.flatMap((concern) => concern.options);
    expect(all.flatMap((option) => findVagueWording(option).map(({ term }) => `${term}: ${option}`))).toEqual(
      [],
    );
  });

  it('offer nothing that only echoes its question, since that would not count', () => {
    const echoes = concerns.flatMap(({ text, options }) =>
      options.filter((option) => gistOf(option).size >= 4 && shareWithin(gistOf(option), gistOf(text)) === 1),
    );
    expect(echoes).toEqual([]);
  });

  it('offer three fields or more for the data', () => {
    const filled = options(['data']).map((option) =>
      option.replace('{a thing}', 'A widget').replace(/\{([a-z ]+)\}/g, '$1'),
    );
    expect(filled.filter((option) => readFields(option, 'item', true).length < 3)).toEqual([]);
  });
});

describe('sets', () => {
  const check = (idea: string, facts: object[] = [], answers = '', places: object[] = []) => {
    const { lead, parts } = activeSets(subjectOf(idea), answers, facts as any, places as any);
    return [lead, ...parts].flatMap((set) => set?.id ?? []);
  };
  const express = [{ kind: 'framework', value: 'express' }];

  it('each have an example', () =>
    expect(Object.keys(IDEAS).sort()).toEqual(SETS.map(({ id }) => id).sort()));
  it.each(Object.entries(IDEAS))('%s is brought in by "%s"', (id, idea) =>
    expect(check(idea, [{ kind: 'language' }])).toEqual([id]),
  );

  it.each([
    ['Add login and payments', ['login', 'payments']],
    ['Build a CLI to search log files', ['search', 'command-line']],
    ['Send a Slack notification when an export finishes', ['notifications']],
    ['결제 기능 추가', ['payments']],
    ['상품 검색 기능', ['search']],
    ['주문 취소 기능 추가', ['action', 'records']],
    ['A CLI that renames photos by date', ['action', 'command-line']],
    ['Add a retry to the upload client', []],
    ['Add a health check endpoint', []],
    ['Give photos names of the form 2024-05-31', []],
    ['Build a tool to fix broken links', []],
  ])('"%s" brings in %j', (idea, ids) => expect(check(idea)).toEqual(ids));

  const project = [{ kind: 'language' }];
  it.each([
    ['Let users snooze a bookmark until a date', 'action'],
    ['pin comments', 'action'],
    ['결제 취소', 'action'],
    ['Switch from REST to GraphQL', 'refactoring'],
    ['Migrate from MySQL to Postgres', 'schema-change'],
    ['Let customers leave a tip at checkout', undefined],
    ['장바구니에 담은 상품을 위한 위시리스트', 'marks'],
    ['Let people download all of their data', 'data-exports'],
    ['Let users leave comments', 'discussions'],
    ['Show a sales dashboard', 'reports'],
    ['Deleting a post leaves it in the list until restart', 'bug-fix'],
    ['search results show deleted posts', 'bug-fix'],
    ['로그인이 안 돼요', 'bug-fix'],
    ['Orders should never be charged twice', undefined],
    ['Change the logo', undefined],
    ['Improve the checkout', 'improvements'],
    ['Extend the checkout', undefined],
    ['Report spam comments', 'action'],
    ['As a manager I want to approve timesheets', 'action'],
    ['archive stale issues', 'action'],
  ])('in a project, "%s" is led by %s', (idea, id) => expect(check(idea, project)[0]).toBe(id));

  it('do not design from scratch what the code has', () => {
    expect(check('Add bookmark colours', project)).toEqual(['marks']);
    expect(check('Add bookmark colours', project, '', [{ kind: 'model', name: 'Bookmark' }])).toEqual([]);
  });

  it('take a hint from the workspace only together with a word of the idea', () => {
    expect(check('Add a route for invoices')).toEqual([]);
    expect(check('Add a route for invoices', express)).toEqual(['http-api']);
    expect(check('Add a ruler', express)).toEqual([]);
  });

  it('are brought in by answers, but not by everyday words', () => {
    expect(check('Add payments', [], 'we notify the buyer by sms')).toEqual(['payments', 'notifications']);
    expect(check('Add payments', [], 'after login')).toEqual(['payments', 'login']);
    expect(check('Add payments', [{ kind: 'auth' }], 'after login')).toEqual(['payments']);
    expect(check('Add payments', [], 'the manager sees a receipt page')).toEqual(['payments']);
  });
});

it.each([
  ['Add payments', 'payments', 'payment'],
  ['Let customers leave a tip at checkout', 'the tip', undefined],
  ['I want a habit tracker', 'the habit tracker', 'habit'],
  ['A REST API for recipes', 'the REST API', 'recipe'],
  ['Write a script to clean up old branches', 'the script', 'branch'],
  ['An expense splitter for roommates', 'the expense splitter', 'expense'],
  ['A markdown to HTML converter', 'the markdown to HTML converter', undefined],
  ['Let users export their invoices', undefined, 'invoice'],
  ['need maintenance windows for devices', 'maintenance windows', 'maintenance window'],
  ['Add a way to undo deletes', undefined, 'delete'],
  ['Añadir pagos con tarjeta', undefined, undefined],
  ['사진 정리 도구', undefined, 'photo'],
  ['## Goal\nAdd categories for entries.', 'categories', 'category'],
])('finds the nouns of %j', (idea, feature, thing) =>
  expect(subjectOf(idea)).toMatchObject({ feature, thing }),
);

it.each([
  [
    'Let users snooze a bookmark until a date',
    { verb: 'snooze', thing: 'bookmark', qualifier: 'until a date' },
  ],
  ['vets should be able to cancel a visit', { verb: 'cancel', thing: 'visit', actor: 'vets' }],
  ['users can reply to a review', { verb: 'reply to', thing: 'review', family: 'use' }],
  ['a script that merges PDFs', { verb: 'merge', thing: 'PDF', family: 'convert' }],
  ['Add order cancellation', { verb: 'cancel', thing: 'order' }],
  ['게시글을 숨기는 기능', { verb: 'hide', thing: 'post' }],
])('finds the action of %j', (idea, action) => expect(subjectOf(idea).action).toMatchObject(action));

it('explains its own terms, and says when a model is needed', () => {
  expect(explain('Idempotency key')).toContain('twice');
  expect(explain('webhooks')).toContain('HTTP request');
  expect(explain('monad')).toContain('model');
});

it('a symptom is a bug even before the scan is in, and not in an empty folder', () => {
  const symptom = subjectOf('Saving a draft shows no error');
  expect(activeSets(symptom, '', undefined, []).lead?.id).toBe('bug-fix');
  expect(activeSets(symptom, '', [], []).lead?.id).not.toBe('bug-fix');
});
