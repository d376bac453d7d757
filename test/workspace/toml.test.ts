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

test('commas in long comments and strings split nothing', async () => {
  const filler = '# "a", "b",\n'.repeat(2000);
  const toml = await read(`a = [1]\n${filler}b = """\n${filler}"""\n`);
  expect(toml.children.map(({ key, text }) => [key, text])).toEqual([
    ['a', ''],
    ['b', filler],
  ]);
});

test('a fault late in a long array is reported at its line', async () => {
  await expect(read(`a = [\n${'"item",\n'.repeat(3000)}"b" "c"]\n`)).rejects.toMatchObject({ line: 3002 });
});
