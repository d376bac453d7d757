import { expect, test, vi } from 'vitest';
import { parseTOML } from 'toml-eslint-parser';
import { TextFile } from '../../src/workspace/files/TextFile';
import { parseToml } from '../../src/workspace/formats/toml';

vi.mock('toml-eslint-parser', { spy: true });

const NAMES = Array.from({ length: 4000 }, (_, index) => `p${index}>=1,<2`);
const read = (text) => parseToml(new TextFile('a.toml', text), () => undefined);

test.for([
  ['on one line', (name) => `"${name}", `, 0],
  ['an item a line', (name) => `  "${name}",\n`, 1],
  ['with comments', (name) => `  "${name}", # 1, 2\n`, 1],
  ['of inline tables', (name) => `  { n = "${name}", v = 1 },\n`, 1],
] as const)('a long array %s is parsed in parts, with true lines', async ([, item, linesEach]) => {
  vi.mocked(parseTOML).mockClear();
  const toml = await read(`[project]\nlist = [\n${NAMES.map(item).join('')}]\nafter = "yes"\n`);
  expect(toml.all('project', 'list', '*').map((node) => [(node.get('n') ?? node).text, node.line])).toEqual(
    NAMES.map((name, index) => [name, 3 + index * linesEach]),
  );
  expect(toml.all('project', '*').map(({ key }) => key)).toEqual(['list', 'after']);
  const sizes = vi.mocked(parseTOML).mock.calls.map(([piece]) => piece.trimStart().length);
  expect(Math.max(...sizes)).toBeLessThan(20_000);
});

test('commas and brackets in comments and strings split nothing', async () => {
  const filler = '# "a", ["b",\n'.repeat(300);
  const toml = await read(`a = [\n${filler}"\\"],", '''\n${filler}''']\nb = """\n${filler}"""\n`);
  expect([...toml.all('a', '*'), toml.get('b')].map(({ text }) => text)).toEqual(['"],', filler, filler]);
});

test('a long inline table is parsed in parts, at any depth', async () => {
  vi.mocked(parseTOML).mockClear();
  const pairs = NAMES.map((name, index) => `k${index}.v = ["${name}", []]`).join(', ');
  const toml = await read(`a = { b = [1, { ${pairs} }, 2], c = 3 }\nd = 4\n`);
  expect(toml.all('a', 'b', '*', '*', 'v').map(({ children }) => children.map(({ text }) => text))).toEqual(
    NAMES.map((name) => [name, '']),
  );
  expect(toml.all('a', 'b', '*').map(({ text }) => text)).toEqual(['1', '', '2']);
  expect([toml.get('a', 'c').text, toml.get('d').text]).toEqual(['3', '4']);
  expect(Math.max(...vi.mocked(parseTOML).mock.calls.map(([piece]) => piece.length))).toBeLessThan(5000);
});

test.for([
  [`"${'x'.repeat(130_000)}"`, 2],
  [`'''${'some more text\n'.repeat(8600)}'''`, 8602],
  [`1 # ${'x'.repeat(130_000)}`, 2],
] as const)('what follows a huge text or comment is read at its line (%#)', async ([value, line]) => {
  expect((await read(`a = ${value}\nb = "yes"\n`)).get('b')).toMatchObject({ text: 'yes', line });
});

test('a fault late in a long array is reported at its line', async () => {
  await expect(read(`a = [\n${'"item",\n'.repeat(3000)}"b" "c"]\n`)).rejects.toMatchObject({ line: 3002 });
});
