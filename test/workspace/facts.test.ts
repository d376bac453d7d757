import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folders';
import { PROJECTS } from './projects';
import { json, lines, scanned, spelled } from './scanned';

async function check({ files, has = [], lacks = [] }) {
  const { facts, notices } = await scanned(folderWith(files));
  expect(notices).toEqual([]);
  const said = facts.map(spelled);
  for (const start of has)
    expect(
      said.map((fact) => fact.slice(0, start.length)),
      said.join('\n'),
    ).toContain(start);
  expect(
    facts.filter(({ kind, value }) => lacks.includes(value) || lacks.includes(`${kind} ${value}`)),
  ).toEqual([]);
}

const needing = (dependencies, more = {}) => json({ dependencies, ...more });

test.for(Object.entries(PROJECTS))('reads %s', ([, project]) => check(project));

describe('files as people save them', () => {
  const savers = {
    'a byte order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'trailing spaces and no last new line': (text) => text.replaceAll('\n', '  \n').trimEnd(),
  };
  test.for(Object.entries(savers))('%s', async ([, save]) => {
    for (const { files, ...expected } of Object.values(PROJECTS)) {
      await check({
        files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)])),
        ...expected,
      });
    }
  });
});

test.for(
  Object.entries({
    'examples, fixtures, vendored code and templates': {
      files: {
        'go.mod': 'module tool\n',
        'main.go': '',
        'examples/web/package.json': needing({ express: '4' }),
        'test/fixtures/app/requirements.txt': 'django\n',
        'vendor/lib/Gemfile': 'gem "rails"\n',
        'src/templates/app/package.json': needing({ next: '14' }),
      },
      has: ['language go '],
      lacks: ['express', 'django', 'rails', 'next', 'npm'],
    },
    'a docs site under any name': {
      files: {
        'app.py': '',
        'handbook/package.json': needing({ '@docusaurus/core': '3', react: '18' }),
        'handbook/src/index.tsx': '',
      },
      lacks: ['react', 'typescript', 'npm'],
    },
    'a product whose only folder is called demo': {
      files: { 'demo/package.json': needing({ koa: '2' }), 'demo/index.js': '' },
      has: ['framework koa 2 in demo'],
    },
    'a development dependency counts only if the product imports it': {
      files: {
        'package.json': json({ devDependencies: { express: '4', koa: '2' } }),
        'server.js': "const express = require('express');\n",
        'test/a.js': "require('koa');\n",
      },
      has: ['framework express?'],
      lacks: ['koa'],
    },
    'two lock files': {
      files: { 'package.json': '{}', 'yarn.lock': '', 'package-lock.json': '' },
      has: ['packageManager yarn?', 'packageManager npm?'],
    },
    'two lock files, of which CI uses one': {
      files: {
        'package.json': '{}',
        'yarn.lock': '',
        'package-lock.json': '',
        '.travis.yml': 'script: yarn test\n',
      },
      has: ['packageManager yarn?'],
      lacks: ['npm'],
    },
    'a declared package manager beats a stale lock file': {
      files: { 'package.json': json({ packageManager: 'pnpm@9.1.0+sha512.abc' }), 'package-lock.json': '' },
      has: ['packageManager pnpm 9.1.0 (package.json:2)'],
      lacks: ['npm'],
    },
    'version files that disagree': {
      files: { 'package.json': '{}', '.nvmrc': 'v18\n', '.tool-versions': 'nodejs 20.1.0\n' },
      has: ['runtime node? '],
    },
    'two SQL drivers': {
      files: { 'package.json': needing({ pg: '8', mysql2: '3', redis: '4' }) },
      has: ['database postgresql?', 'database mysql?', 'database redis '],
    },
    'drivers for many databases': {
      files: { 'package.json': needing({ pg: '8', mongodb: '6', redis: '4', 'cassandra-driver': '4' }) },
      has: ['database mongodb?', 'database redis?'],
    },
    'a monorepo': {
      files: {
        'package.json': json({ workspaces: ['apps/*'] }),
        'yarn.lock': '',
        'apps/web/package.json': json({
          name: '@shop/web',
          dependencies: { vue: '3' },
          scripts: { test: 'vitest' },
        }),
        'apps/api/package.json': json({ name: '@shop/api', dependencies: { fastify: '4' } }),
      },
      has: [
        'framework vue 3 in apps/web',
        'framework fastify 4 in apps/api',
        'package @shop/api in apps/api',
        'testCommand yarn test in apps/web',
      ],
      lacks: ['npm'],
    },
    "npm's placeholder for a test script": {
      files: { 'package.json': json({ scripts: { test: 'echo "Error: no test specified" && exit 1' } }) },
      lacks: ['npm test'],
    },
    'a TOML file that is parsed in pieces': {
      files: {
        'Cargo.toml': lines(
          '[package]',
          `description = """\n${'rocket = "0.5"\n'.repeat(600)}"""`,
          '[dependencies]',
          ...Array.from({ length: 900 }, (_, n) => `crate-${n} = "1"`),
          'axum = "0.7"',
        ),
      },
      has: ['framework axum 0.7 (Cargo.toml:1505)'],
      lacks: ['rocket'],
    },
    'a login is cited in code, not at its dependency or import': {
      files: {
        'package.json': needing({ 'express-jwt': '8' }),
        'src/auth.js': lines(
          "const jwt = require('jsonwebtoken');",
          '// req.session.userId = user.id;',
          'const user = jwt.verify(token, key);',
        ),
      },
      has: ['auth jwt? (src/auth.js:3)'],
      lacks: ['session'],
    },
    'a token for resetting passwords is no login': {
      files: {
        'app/models.py': lines(
          'def reset_password_token(user):',
          '    return jwt.encode({"id": user.id}, key)',
        ),
        'app/auth.py': lines('"""', 'user = jwt.decode(token)', '"""', 'login_user(user)'),
      },
      has: ['auth session? (app/auth.py:4)'],
      lacks: ['jwt'],
    },
    'the commands of the main language beat those of its assets': {
      files: {
        Gemfile: lines('gem "rails"', 'gem "rspec-rails"'),
        'vitest.config.ts': '',
        'package.json': json({ scripts: { test: 'vitest', build: 'vite build' } }),
        ...Object.fromEntries(['a.rb', 'b.rb', 'c.js'].map((name) => [`app/${name}`, ''])),
      },
      has: ['testCommand bundle exec rspec?', 'buildCommand npm run build'],
      lacks: ['npm test'],
    },
    'CI is cited at a workflow that runs tests': {
      files: {
        '.github/workflows/check-links.yml': lines('jobs:', '  - name: The test of links'),
        '.github/workflows/pr.yml': lines('jobs:', '  - run: dotnet test'),
      },
      has: ['ci github-actions (.github/workflows/pr.yml:1)'],
    },
    "opaque tokens are a login, and an operator's password is none": {
      files: {
        'app/Login.php': 'return $user->createToken("web")->plainTextToken;\n',
        'config/sidekiq.rb': 'Sidekiq::Web.use(Rack::Auth::Basic)\n',
      },
      has: ['auth token? (app/Login.php:1)'],
      lacks: ['basic'],
    },
    'signing a document and keeping a theme are no login': {
      files: {
        'src/signing.ts': 'fetch(`${base}/oauth2/authorize`);\n',
        'src/look.ts': 'const themeSessionStorage = createCookieSessionStorage({});\n',
      },
      lacks: ['oauth', 'session'],
    },
    "Java's version comes from a shared Gradle script, and not from a test app": {
      files: {
        'common.gradle': 'sourceCompatibility JavaVersion.VERSION_21\n',
        'core/build.gradle': 'apply from: "../common.gradle"\n',
        'core/A.java': '',
        'android-test-app/build.gradle': 'sourceCompatibility = 11\n',
      },
      has: ['runtime java? 21 (common.gradle:1)'],
      lacks: ['android-test-app'],
    },
    'a database session is no login, and neither is a test': {
      files: { 'db.py': 'session = Session(engine)\n', 'tests/test_auth.py': 'login_user(user)\n' },
      lacks: ['session'],
    },
  }),
)('%s', ([, example]) => check(example));

test.for([
  ['brownfield', 'a nested manifest', { 'services/billing/api/go.mod': 'module a\n' }],
  ['brownfield', 'bare source files', { 'notes/tool.lua': '' }],
  ['brownfield', 'a broken manifest', { 'package.json': '{' }],
  ['greenfield', 'nothing', {}],
  ['greenfield', 'prose', { 'README.md': 'npm install\n', 'docs/idea.txt': '', '.gitignore': '' }],
  [
    'greenfield',
    'tools’ folders',
    { '.ouroboros/a.js': '', '.vscode/a.js': '', '.git/hooks/a.sh': '', '.claude/hooks/a.py': '' },
  ],
  [
    'greenfield',
    'ignored code',
    { '.gitignore': 'out/\n', 'out/a.js': '', 'node_modules/a/package.json': '{}' },
  ],
])('%s: %s', async ([projectType, , files]) => {
  expect(await scanned(folderWith(files))).toMatchObject({ projectType });
});
