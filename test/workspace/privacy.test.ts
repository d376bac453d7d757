import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { folderWith } from '../support/folders';
import { git, json, lines, scanned } from './scanned';

const onWindows = process.platform === 'win32';
const excerptOf = (root, file, options = {}) =>
  openWorkspace(root, { trusted: false, ...options }).excerpt({ file, line: 1, quote: '' }, 10);

test.for([true, false])('ignored and excluded files stay unread (trusted: %s)', async (trusted) => {
  const root = folderWith({
    '.gitignore': 'private/\n*.mod\n',
    'private/Gemfile': 'gem "rails"\n',
    'api/.gitignore': '!go.mod\nrequirements.txt\n',
    'api/go.mod': 'module api\n',
    'api/requirements.txt': 'flask\n',
    'legacy/package.json': json({ dependencies: { koa: '2' } }),
    'legacy/order.js': 'class Order {}\n',
  });
  git(root, 'init');
  const options = { trusted, exclude: ['legacy/'] };
  expect(new Set((await scanned(root, options)).facts.map(({ file }) => file))).toEqual(
    new Set(['api/go.mod']),
  );
  expect(await openWorkspace(root, options).findRelevant('order')).toEqual([]);
  for (const file of ['private/Gemfile', 'legacy/order.js'])
    expect(await excerptOf(root, file, options)).toBeUndefined();
});

test.for([true, false])(
  'a folder opened inside a repository obeys the rules above it (trusted: %s)',
  async (trusted) => {
    const root = folderWith({
      '.gitignore': '*.local.js\n/apps/shop/private/\n/order.js\n',
      'apps/.gitignore': '!kept.local.js\n',
      ...Object.fromEntries(
        [
          'shop/order.js',
          'shop/kept.local.js',
          'shop/a.local.js',
          'shop/private/a.js',
          'bare/a.local.js',
        ].map((file) => [`apps/${file}`, 'text']),
      ),
    });
    git(root, 'init');
    const shown = (app, file) => excerptOf(join(root, 'apps', app), file, { trusted });
    for (const file of ['order.js', 'kept.local.js']) expect(await shown('shop', file)).toBe('text');
    for (const file of ['a.local.js', 'private/a.js']) expect(await shown('shop', file)).toBeUndefined();
    expect(await shown('bare', 'a.local.js')).toBeUndefined();
  },
);

test.for([
  '.env',
  'api/.env.production',
  'prod.env',
  'tls/server.key',
  'id_ed25519',
  '.npmrc',
  'config/secrets.yml',
  'credentials.json',
  '.aws/config',
  '.git/config',
])('%s is never read', async (file) => {
  const root = folderWith({ [file]: 'plain\n' });
  expect(await excerptOf(root, file)).toBeUndefined();
  expect(
    await openWorkspace(root, { trusted: false }).locate({ file, line: 1, quote: 'plain' }),
  ).toBeUndefined();
});

test('.env.example gives names only', async () => {
  const root = folderWith({ '.env.example': lines('REGION=north', '# was: south', 'export PORT = 80') });
  expect(await excerptOf(root, '.env.example')).toBe('REGION\n\nexport PORT');
});

test.for([
  ['url = "postgres://shop:hunter2@db/shop"', 'url = "postgres://'],
  ['dsn := "shop:hunter2@tcp(db)/shop"', 'dsn := "'],
  ["jwt.verify(token, 'hunter2');", 'jwt.verify(token,'],
  ["jwt.sign({ id, role }, 'hunter2');", 'jwt.sign({ id, role },'],
  ["app.use(session({ secret: 'hunter2' }));", 'app.use(session({ secret:'],
  ["const key = process.env.JWT_SECRET || 'hunter2';", 'const key = process.env.JWT_SECRET ||'],
  ['SECRET_KEY = os.getenv("SECRET_KEY", "hunter2")', 'SECRET_KEY = os.getenv("SECRET_KEY",'],
  ['  POSTGRES_PASSWORD: hunter2', '  POSTGRES_PASSWORD:'],
  ['  password: correct horse', '  password:'],
  ['"test": "API_TOKEN=hunter2 jest"', '"test": "API_TOKEN='],
  ['url=jdbc:mysql://db/shop?user=a&password=hunter2', 'url=jdbc:mysql://db/shop?user=a&password='],
  ['<password>hunter2</password>', '<password>'],
  ['const secret =\n  "hunter2";', 'const secret ='],
  [`pay("sk_${'live'}_abcdefghijklmnopqr")`, 'pay("'],
  ['use("4f9a1c7e2b8d4f6a9c3e1b7d5f2a8c4e")', 'use("'],
  ['const user = jwt.verify(token, process.env.JWT_SECRET);'],
  ['interface User {\n  password: string;\n  token: Token;\n}'],
  ['"jsonwebtoken": "^9.0.0"'],
  ['password: Optional[str] = None'],
  ['if (password === confirmation) {'],
  ['DriverManager.getConnection(url, user, password);'],
  ['// Bearer authentication is required'],
])('a quote ends before a secret: %s', async ([text, shown = text]) => {
  expect(await excerptOf(folderWith({ 'a.txt': text }), 'a.txt')).toBe(shown);
});

test.for([
  'password: Optional[str] = "hunter2"',
  'val password: String? = "hunter2"',
  'const SECRET: &str = "hunter2";',
  `const SECRET: &'static [u8] = b"hunter2";`,
  'var password string = "hunter2"',
  'var jwtKey = []byte("hunter2")',
  'char password[] = "hunter2";',
  '#define DB_PASSWORD "hunter2"',
  '@secret_key "hunter2"',
  'const dbPass = "hunter2"',
  'MAILGUN_KEY = "hunter2"',
  'password = Field(default="hunter2")',
  "SECRET_KEY = env('SECRET_KEY', default='hunter2')",
  "ENV.fetch('DB_PASSWORD') { 'hunter2' }",
  '@Value("${jwt.secret:hunter2}")',
  'url: ${DB_PASSWORD:-hunter2}',
  'if (password === "hunter2") {',
  'DriverManager.getConnection(url, "root", "hunter2");',
  "$db = new PDO('mysql:host=db', 'root', 'hunter2');",
  "const db = new Sequelize('shop', user, 'hunter2', {",
  'requests.get(url, auth=("me", "hunter2"))',
  'requests.get(url, auth=("", "hunter2"))',
  'mysql -u root -phunter2 < schema.sql',
  'curl -u me:hunter2 $URL',
  "CREATE USER shop WITH PASSWORD 'hunter2';",
  'Authorization: "Bearer hunterhuntertwo"',
  'Tests log in with the password `hunter2`',
])('a secret is also known in %s', async (text) => {
  const shown = await excerptOf(folderWith({ 'a.txt': text }), 'a.txt');
  expect(shown).toMatch(/^.{5}/);
  expect(shown).not.toContain('hunter');
});

test('facts, places, rules and located quotes are cut alike', async () => {
  const root = folderWith({
    'auth.js': lines(
      "const login = (token) => jwt.verify(token, 'hunter2');",
      'class Login {',
      "  password: 'hunter2',",
      '}',
    ),
    'AGENTS.md': '- Login tests must use password: "hunter2"\n',
  });
  const workspace = openWorkspace(root, { trusted: false });
  const found = [
    await workspace.scan(),
    await workspace.findRelevant('login'),
    await workspace.findRules('login'),
    await workspace.locate({ file: 'auth.js', line: 1, quote: "jwt.verify(token, 'hunter2')" }),
  ];
  expect(JSON.stringify(found)).toContain('jwt.verify');
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

test.skipIf(onWindows).for([true, false])(
  'no link or path leads outside, or to a secret (trusted: %s)',
  async (trusted) => {
    const outside = folderWith({ Gemfile: 'gem "rails"\n', 'yarn.lock': '' });
    const root = folderWith({ '.env': 'flask\n', 'shared.txt': 'module a\n' });
    const links = {
      Gemfile: join(outside, 'Gemfile'),
      'yarn.lock': join(outside, 'yarn.lock'),
      linked: outside,
      'requirements.txt': '.env',
      'go.mod': 'shared.txt',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    git(root, 'init');
    expect(new Set((await scanned(root, { trusted })).facts.map(({ file }) => file))).toEqual(
      new Set(['go.mod']),
    );
    for (const file of [
      'linked/Gemfile',
      join(outside, 'Gemfile'),
      `../${outside.split('/').at(-1)}/Gemfile`,
    ]) {
      expect(await excerptOf(root, file, { trusted })).toBeUndefined();
    }
  },
);

test.skipIf(onWindows)("git runs none of the repository's own programs", async () => {
  const root = folderWith({ 'go.mod': 'module a\n' });
  const mark = join(root, 'ran');
  for (const step of [['init'], ['add', '.'], ['config', 'core.fsmonitor', `touch '${mark}' #`]])
    git(root, ...step);
  await scanned(root, { trusted: true });
  expect(existsSync(mark)).toBe(false);
  git(root, 'ls-files', '--others');
  expect(existsSync(mark), 'plain git does run it').toBe(true);
});

test('git is run only in a trusted workspace', async () => {
  // Only git knows that a file which matches an ignore rule is tracked.
  const root = folderWith({ '.gitignore': 'go.mod\n', 'go.mod': 'module a\n' });
  git(root, 'init');
  git(root, 'add', '--force', 'go.mod');
  expect((await scanned(root, { trusted: true })).projectType).toBe('brownfield');
  expect((await scanned(root, { trusted: false })).projectType).toBe('greenfield');
});
