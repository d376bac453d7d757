import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const { commands, menus, views, viewsWelcome, walkthroughs = [] } = manifest.contributes;
const declared: string[] = commands.map(({ command }) => command);

const source = readdirSync('src/vscode', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(join('src/vscode', file), 'utf8'))
  .join('\n');

const found = (pattern: RegExp, text: string) => [
  ...new Set([...text.matchAll(pattern)].map(([, id]) => id)),
];
const missing = (wanted: string[], present: string[]) => wanted.filter((id) => !present.includes(id));

const registered = found(/(?:register|add)\w*Command\(\s*(?:context,\s*)?'(ouroboros\.[\w.]+)'/g, source);

test('every declared command is registered', () => {
  expect(missing(declared, registered)).toEqual([]);
});

test('every registered command is declared, unless its name marks it as internal', () => {
  const offered = registered.filter((id) => !id.startsWith('ouroboros._'));
  expect(missing(offered, declared)).toEqual([]);
});

test('menus, welcome views and walkthroughs name only declared commands', () => {
  const named = found(/command"?:"?(ouroboros\.\w+)/gi, JSON.stringify([menus, viewsWelcome, walkthroughs]));
  expect(named).toContain('ouroboros.interview');
  expect(missing(named, declared)).toEqual([]);
});

test('every view is registered, and every context key is set', () => {
  const ids = found(/"id":"([\w.]+)"/g, JSON.stringify(views));
  const conditions = found(/"when":"([^"]*)"/g, JSON.stringify(manifest.contributes)).join(' ');
  const keys = found(/(ouroboros\.\w+)/g, conditions);
  expect(keys).toContain('ouroboros.factAwaits');
  expect([...ids, ...keys].filter((name) => !source.includes(`'${name}'`))).toEqual([]);
});

test('every icon and page that the manifest names exists', () => {
  const files = found(/"(media\/[^"]+)"/g, JSON.stringify(manifest));
  expect(files).toContain('media/icon.png');
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});
