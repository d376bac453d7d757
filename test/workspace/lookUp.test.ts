import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { folderWith } from '../support/folders';
import { git, lines } from './scanned';

const open = (root, options = {}) => openWorkspace(root, { trusted: false, ...options });
const ask = (workspace, request, maxLines = 100) =>
  workspace.lookUp({ path: '', text: '', from: 0, to: 0, ...request }, { maxLines });
const read = (files, request = {}, maxLines = 100) =>
  ask(open(folderWith(files)), { action: 'read', path: Object.keys(files)[0], ...request }, maxLines);
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const ORDERS = lines(
  "import { db } from './db';",
  '',
  '/** Gives the money back. */',
  'export function refundOrder(',
  '  id: string,',
  ') {',
  '  if (id) {',
  '    db.refund(id);',
  '  }',
  '}',
  '',
  'export class Cart {',
  '  total(): number {',
  '    return 0;',
  '  }',
  '  private empty = () => {',
  '    db.clear();',
  '  };',
  '}',
);

describe('read', () => {
  test('a declaration comes whole, with its comment and line numbers', async () => {
    const { text, lines: count, files } = await read({ 'orders.ts': ORDERS }, { text: 'refundOrder' });
    expect(text).toBe(
      'orders.ts (19 lines)\n3: /** Gives the money back. */\n4: export function refundOrder(\n5: \tid: string,\n6: ) {\n7: \tif (id) {\n8: \t\tdb.refund(id);\n9: \t}\n10: }',
    );
    expect([count, files]).toEqual([9, [{ file: 'orders.ts', from: 3, to: 10 }]]);
  });

  test.for([
    ['a.ts', ORDERS, { text: 'Cart.total()' }, [13, 15]],
    ['a.ts', ORDERS, { text: 'empty' }, [16, 18]],
    ['a.ts', ORDERS, { from: 7, to: 8 }, [3, 10]],
    ['a.ts', ORDERS, {}, [1, 19]],
    [
      'a.py',
      lines('@cached', 'def pay(', '    a,', '):', '', '    return a', 'x = 1'),
      { text: 'pay' },
      [1, 6],
    ],
    ['a.go', lines('func (s *S) Pay() {', '\tq := `', 'SELECT', '`', '}', 'var x'), { text: 'Pay' }, [1, 5]],
    ['a.rb', lines('def pay', '  1', 'end', 'def other', 'end'), { text: 'pay' }, [1, 3]],
    ['a.md', lines('# One', 'a', '## Two', 'b', '## Three'), { text: 'two' }, [3, 4]],
  ])('%s: case %#', async ([path, source, request, [from, to]]) => {
    expect((await read({ [path]: source }, request)).files).toEqual([{ file: path, from, to }]);
  });

  test('a file that does not fit gives its outline, and a long range says where it stopped', async () => {
    expect((await read({ 'a.ts': ORDERS }, {}, 10)).text).toContain('4-10: export function refundOrder(');
    expect((await read({ 'a.ts': ORDERS }, { from: 1, to: 19 }, 5)).text).toMatch(
      /lines 5 to 19 did not fit/,
    );
  });

  test('a wrong path, name or line says what there is', async () => {
    const files = { 'src/shop/orders.ts': ORDERS, 'logo.bin': new Uint8Array([0, 0, 0, 1]) };
    expect((await read(files, { path: 'src/order.js' })).refused).toContain('src/shop/orders.ts');
    expect((await read(files, { text: 'checkout' })).text).toMatch(/has no "checkout"[^]*class Cart/);
    expect((await read(files, { from: 90, to: 99 })).text).toContain('has no line 90');
    expect((await read(files, { path: 'logo.bin' })).refused).toContain('not text');
    expect((await read(files, { path: '.\\src\\shop\\orders.ts' })).refused).toBeUndefined();
  });
});

describe('search and list', () => {
  const files = {
    'test/orders.test.ts': 'refundOrder(1);\n',
    'src/api.ts': lines(...numbered(80, () => 'refundOrder(id);')),
    'src/orders.ts': ORDERS,
  };
  const search = (request, maxLines = 100) =>
    ask(open(folderWith(files)), { action: 'search', ...request }, maxLines);

  test('declarations come first and tests last, with a count of the rest', async () => {
    const found = await search({ text: 'REFUNDorder|nothing' }, 8);
    expect(found.text.split('\n')).toEqual([
      'src/orders.ts:4: export function refundOrder(',
      ...numbered(4, (index) => `src/api.ts:${index + 1}: refundOrder(id);`),
      'test/orders.test.ts:1: refundOrder(1);',
      '(76 more hits left out)',
    ]);
    expect(found.files[0]).toEqual({ file: 'src/orders.ts', from: 4, to: 4 });
  });

  test('the text is a literal, and a path narrows the search', async () => {
    expect((await search({ text: 'Order(1', path: 'test/' })).lines).toBe(1);
    expect((await search({ text: 'Order\\(1' })).lines).toBe(1);
    expect((await search({ text: '(.*)+$' })).files).toEqual([]);
    expect((await search({ text: ' | ' })).refused).toContain('needs some text');
  });

  test('with no literal match, the ranked search answers', async () => {
    expect((await search({ text: 'refunding orders' })).text).toMatch(/^No line[^]*src\/orders.ts:4/);
  });

  test('a folder lists its folders and files', async () => {
    expect((await search({ action: 'list', path: '.' })).text).toContain('src/ (2), test/ (1)');
    expect((await search({ action: 'list', path: 'src' })).text).toContain('api.ts, orders.ts');
  });

  test('no answer is longer than allowed', async () => {
    const workspace = open(folderWith(files));
    for (const action of ['search', 'list', 'read'])
      for (const path of ['src', 'src/orders.ts'])
        for (const text of ['', 'refund', 'Cart', 'refunding orders'])
          for (const most of [0, 1, 2, 3, 7]) {
            const answer = await ask(workspace, { action, path, text }, most);
            expect(answer.lines).toBeLessThanOrEqual(most);
            expect(answer.lines).toBe(answer.text === '' ? 0 : answer.text.split('\n').length);
          }
  });
});

test('the map names source before tests, folds assets and translations, and keeps to its size', async () => {
  const paths = [
    ...numbered(12, (index) => `src/part${index}.ts`),
    ...numbered(12, (index) => `test/part${index}.test.ts`),
    ...numbered(9, (index) => `locales/l${index}/app.json`),
    'img/logo.png',
  ];
  const workspace = open(folderWith(Object.fromEntries(paths.map((path) => [path, '']))));
  const map = await workspace.map({ maxCharacters: 200 });
  expect(map).toMatch(
    /^img\/ \(1\)\nlocales\/ \(9\)\nsrc\/ \(12\): (part\d+\.ts ?){12}\ntest\/ \(12\).{0,20}$/,
  );
  for (const maxCharacters of [0, 20, 60, 150, 5000])
    expect((await workspace.map({ maxCharacters })).length).toBeLessThanOrEqual(maxCharacters);
});

describe('privacy', () => {
  test.skipIf(process.platform === 'win32').for([true, false])(
    'nothing private can be read, listed or searched (trusted: %s)',
    async (trusted) => {
      const outside = folderWith({ 'far.ts': 'classified' });
      const hidden = [
        '.env',
        'src/id_rsa',
        'secrets/vault.ts',
        'ignored/plan.ts',
        'legacy/old.ts',
        '.ouroboros/interviews/one.jsonl',
      ];
      const root = folderWith({
        ...Object.fromEntries(hidden.map((path) => [path, 'classified'])),
        '.gitignore': 'ign*/\n',
        'src/open.ts': 'plain',
      });
      symlinkSync(join(outside, 'far.ts'), join(root, 'src/far.ts'));
      symlinkSync(outside, join(root, 'linked'));
      symlinkSync('../.env', join(root, 'src/alias.ts'));
      git(root, 'init');
      const workspace = open(root, { trusted, exclude: ['legacy/'] });
      const paths = [
        ...hidden,
        ...['secrets', 'ignored', 'legacy', '.ouroboros', '.git', '.git/config', '..', 'src/../.env'],
        ...['src/far.ts', 'src/alias.ts', 'linked', 'linked/far.ts', join(root, 'src/open.ts'), outside],
        `../${outside.split('/').at(-1)}/far.ts`,
      ];
      for (const path of paths)
        for (const action of ['read', 'list', 'search'])
          expect(await ask(workspace, { action, path, text: 'classified' }), `${action} ${path}`).toEqual({
            text: '',
            lines: 0,
            files: [],
            refused: expect.stringContaining('is not a file or folder that can be read'),
          });
      const shown = JSON.stringify([
        await workspace.map({ maxCharacters: 5000 }),
        await ask(workspace, { action: 'list' }),
        await ask(workspace, { action: 'list', path: 'src' }),
        await ask(workspace, { action: 'search', text: 'classified' }),
        await ask(workspace, { action: 'read', path: 'lib/alias.js' }).then(({ refused }) =>
          refused.slice(15),
        ),
      ]);
      expect(shown).toContain('open.ts');
      expect(shown).not.toMatch(
        /classified|\.env|id_rsa|secrets|ignored|legacy|ouroboros|far\.ts|alias|linked/,
      );
    },
  );

  test.for([
    [
      'a.js',
      "connect({ password: 'hunter2', retries: 3 });",
      "connect({ password: '[hidden]', retries: 3 });",
    ],
    ['a.js', "new Sequelize('shop', 'root', 'hunter2');", "new Sequelize('shop', [hidden]"],
    ['a.js', 'const url = "postgres://shop:hunter2@db";', 'const url = "postgres://[hidden]'],
    ['a.js', 'const secret =\n"hunter2";', '2: [hidden]'],
    ['a.py', 'SECRET = """\nhunter2\n"""', '2: [hidden]'],
    ['a.go', 'var pem = `-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----`', '2: [hidden]'],
    ['a.yml', 'password: hunter', 'password: [hidden]'],
    ['a.yml', 'token: |\n  hunter2\n  hunter3', '3:   [hidden]'],
    ['a.sh', 'DB_PASSWORD=hunter', 'DB_PASSWORD=[hidden]'],
  ])('a secret in %s is masked, and the rest stays: %s', async ([path, source, masked]) => {
    const workspace = open(folderWith({ [path]: `${source}\nnext()\n` }));
    const { text } = await ask(workspace, { action: 'read', path });
    expect(text).toContain(masked);
    expect(text).toContain('next()');
    expect(text).not.toContain('hunter');
    for (const action of ['search', 'read']) {
      const guess = await ask(workspace, { action, path, text: 'hunt' });
      expect(guess.text).toMatch(/No line holds|has no "hunt"/);
    }
  });

  test.for([
    ['a.go', 'token := ctx.Query("token")'],
    ['a.go', 'if token == "" {'],
    ['a.py', 'token=request.token'],
    ['a.py', 'if not token:\nreturn'],
    ['a.ts', "if (event.key === 'Escape') close();"],
    ['a.ts', 'const parts = token.split(".");'],
    ['a.ts', 'await client.get<TokenResponse>(route);'],
    ['a.vue', `<li :key="'row-' + id">`],
    ['a.ts', 'password: form.password'],
    ['a.yml', 'token: ${{ secrets.TOKEN }}'],
  ])('ordinary code stays readable in %s: %s', async ([path, source]) => {
    expect((await read({ [path]: source })).text).not.toContain('[hidden]');
  });
});

test.for([
  ['other white space', { quote: 'db.refund( id ) ;' }, 8, 'db.refund(id);'],
  ['a line number', { quote: '8: \t\tdb.refund(id);' }, 8, 'db.refund(id);'],
  ['a search hit', { quote: 'src/orders.ts:8: db.refund(id)' }, 8, 'db.refund(id)'],
  ['a Windows path', { file: '.\\src\\orders.ts', quote: 'db.clear()' }, 17, 'db.clear()'],
  ['several lines', { quote: '13: total(): number {\n14: return 0;' }, 13, 'total(): number {'],
  ['lines joined', { quote: 'function refundOrder(id: string,) {…' }, 4, 'function refundOrder('],
  ['a second line that is made up', { quote: 'total(): number {\nreturn 1;' }],
  ['nothing but a line number', { quote: '8:' }],
])('a citation with %s', async ([, cited, line, quote]) => {
  const workspace = open(folderWith({ 'src/orders.ts': ORDERS }));
  expect(await workspace.locate({ file: 'src/orders.ts', line: 1, ...cited })).toEqual(
    line && { file: 'src/orders.ts', line, quote },
  );
});
