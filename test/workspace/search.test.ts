import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { folderWith } from '../support/folders';
import { expectTrueCitations, git, json, lines } from './scanned';

const open = (root) => openWorkspace(root, { trusted: false });

async function placesIn(files, query) {
  const root = folderWith(files);
  const places = await open(root).findRelevant(query);
  expectTrueCitations(root, places);
  return places.map(
    ({ kind, name, fields }) =>
      `${kind} ${name}${fields ? ` { ${fields.map((field) => [field.name, field.type].filter(Boolean).join(': ')).join(', ')} }` : ''}`,
  );
}

test.for([
  [
    'a.ts',
    'export interface Order {\n  id: string;\n  lines?: Map<string, number>;\n  total(): number;\n}',
    'type Order { id: string, lines: Map<string, number> }',
  ],
  [
    'a.js',
    'const orderSchema = new Schema({\n  total: {\n    type: Number,\n  },\n  note: String,\n});',
    'model order { total: Number, note: String }',
  ],
  [
    'a.py',
    'class Order(models.Model):\n    total = models.DecimalField()\n    note: str = ""\n    def pay(self):\n        x: int = 1',
    'model Order { total: DecimalField, note: str }',
  ],
  ['a.js', 'class Order {\n  constructor(id) {\n    this.id = id;\n  }\n}', 'type Order { id }'],
  ['a.go', 'type Order struct {\n\tID int64 `json:"id"`\n}', 'type Order { ID: int64 }'],
  ['a.rs', 'pub struct Order {\n    pub total: Option<u32>,\n}', 'type Order { total: Option<u32> }'],
  [
    'A.java',
    '@Entity\npublic class Order {\n  @Id private Long id;\n  public Long getId() {\n  }\n}',
    'model Order { id: Long }',
  ],
  ['A.kt', 'data class Order(val id: Long, val note: String?)', 'type Order { id: Long, note: String? }'],
  [
    'A.cs',
    'public class Order\n{\n    public decimal Total { get; set; }\n}',
    'type Order { Total: decimal }',
  ],
  ['a.prisma', 'model Order {\n  id Int @id\n  lines Line[]\n}', 'model Order { id: Int, lines: Line[] }'],
  [
    'a.sql',
    'CREATE TABLE IF NOT EXISTS orders (\nid INTEGER,\ntotal NUMERIC(8, 2),\nPRIMARY KEY (id)\n);',
    'table orders { id: INTEGER, total: NUMERIC(8, 2) }',
  ],
  [
    'schema.rb',
    'create_table "orders" do |t|\n  t.integer "total"\n  t.index ["total"]\nend',
    'table orders { total: integer }',
  ],
  ['a.js', "router.post('/orders/:id', save);", 'route POST /orders/:id'],
  ['a.py', 'router = APIRouter(prefix="/orders")\n@router.get("/{id}")', 'route GET /orders/{id}'],
  ['A.java', '@RequestMapping("/orders")\nclass Shop {\n  @PostMapping\n}', 'route POST /orders'],
  ['app/api/orders/route.ts', 'export async function GET() {}', 'route GET /api/orders'],
  ['a.py', 'def cancel_open_orders():', 'function cancel_open_orders'],
  ['a.test.js', "it('cancels an order', () => {});", 'test cancels an order'],
])('finds orders in %s: %s', async ([file, text, place]) => {
  expect(await placesIn({ [file]: text }, 'Export the orders')).toEqual([place]);
});

const SHOP = {
  'src/models/order.ts': 'export class Order {\n  total: number;\n}\n',
  'src/routes.ts': lines(
    "app.post('/orders', createOrder);",
    "app.get('/health', ping);",
    "// app.get('/refunds', list);",
  ),
  'src/shipping.ts': 'export function printHTTPShippingLabel() {}\nexport function reorder() {}\n',
  'src/Cart.tsx': "api.post('/orders');\n",
  'test/order.test.ts': "test('an order has a total', () => {});\n",
  'examples/order.ts': 'class OrderExample {}\n',
};

test.for([
  [
    'Cancel an order',
    ['model Order { total: number }', 'route POST /orders', 'file Cart.tsx', 'test an order has a total'],
  ],
  ['shipping_labels', ['function printHTTPShippingLabel']],
  ['Add a new feature for telescopes', []],
  ['', []],
])('ranks the places for "%s"', async ([query, places]) => {
  expect(await placesIn(SHOP, query)).toEqual(places);
});

test('an idea finds the code of its neighbours: payments are for orders', async () => {
  expect(await placesIn(SHOP, 'Add payments')).toContain('model Order { total: number }');
});

test('a Korean idea finds code with English names', async () => {
  expect(await placesIn(SHOP, '주문을 취소하고 싶어요')).toContain('model Order { total: number }');
});

test.for(['keys', 'copy', 'saving', 'category'])('"%s" is found in its other forms', async (word) => {
  expect(await placesIn({ 'a.ts': 'run(API_KEY, copies, onSave, allCategories);' }, word)).toEqual([
    'file a.ts',
  ]);
});

test('the person who acts is not what the idea is about', async () => {
  const files = { ...SHOP, 'src/models/user.ts': 'export class User {\n  name: string;\n}\n' };
  expect(await placesIn(files, 'Let users cancel an order')).not.toContain('model User { name: string }');
  expect(await placesIn(files, 'Delete users')).toEqual(['model User { name: string }']);
});

test.for([
  [
    'a lookup in Python is no route',
    'orders.py',
    'x = (\n    settings\n    .get("orders")\n)',
    'file orders.py',
  ],
  ['a Swift type may be called Package', 'Sources/Orders/Package.swift', 'struct Order {}', 'type Order'],
])('%s', async ([, file, text, place]) => {
  expect(await placesIn({ [file]: text }, 'orders')).toEqual([place]);
});

test.for([
  ['Edit posts in the Next.js app', 'apps/nextjs'],
  ['The Expo app should hide posts', 'apps/mobile'],
  ['Hide posts in `@blog/reader`.', 'apps/mobile'],
  ['Hide posts (apps/mobile)', 'apps/mobile'],
  ['Add posts to the API', 'packages/api'],
  ['Add an API key for posts', 'packages/db'],
  ['Edit posts in the React app', 'packages/db'],
])('"%s" starts in %s', async ([idea, folder]) => {
  const list = 'export function PostListItem() {}\n';
  const root = folderWith({
    'apps/nextjs/package.json': json({ name: '@blog/site', dependencies: { next: '15', react: '19' } }),
    'apps/nextjs/list.tsx': list,
    'apps/mobile/package.json': json({ name: '@blog/reader', dependencies: { expo: '54', react: '19' } }),
    'apps/mobile/list.tsx': list,
    'packages/api/package.json': json({ name: '@blog/api' }),
    'packages/api/list.ts': list,
    'packages/db/package.json': json({ name: '@blog/db' }),
    'packages/db/schema.prisma': 'model Post {\n  id Int\n}\n',
  });
  const files = (await open(root).findRelevant(idea)).map(({ file }) => file);
  expect(files[0]).toContain(`${folder}/`);
  expect(files).toContain('packages/db/schema.prisma');
});

test.for([
  ['at its line', { line: 4, quote: 'pay()' }, 4],
  ['at the nearest line that holds it', { line: 9, quote: 'pay()' }, 4],
  ['by the presence of its file', { line: 1, quote: '' }, 1],
  ['nowhere', { line: 1, quote: 'refund()' }, undefined],
  ['nowhere, in a missing file', { file: 'b.js', line: 1, quote: '' }, undefined],
])('a quote is located %s', async ([, evidence, line]) => {
  const workspace = open(folderWith({ 'a.js': lines('pay();', '', '', '  pay();') }));
  expect((await workspace.locate({ file: 'a.js', ...evidence }))?.line).toBe(line);
});

test('words in the body count, and each place says why it is offered', async () => {
  const root = folderWith({
    'src/print.ts': lines(
      "import { link } from './x';",
      'function print() {',
      '  // Makes a click open the link.',
      '}',
    ),
    'src/walk.ts': 'function walk() {}\n',
  });
  expect(await open(root).findRelevant('Make links clickable')).toMatchObject([
    { file: 'src/print.ts', line: 3, why: 'matches "links" and "clickable"' },
  ]);
});

test('earlier commits on the topic bring in their files, but only where git may run', async () => {
  const root = folderWith({
    'app/sweep.ts': 'run();\n',
    'app/other.ts': 'run();\n',
    'app/old.ts': 'run();\n',
  });
  for (const step of [['init'], ['add', '.'], ['commit', '-m', 'Start']]) git(root, ...step);
  for (const file of ['sweep', 'old', 'sweep']) {
    appendFileSync(join(root, `app/${file}.ts`), 'more();\n');
    git(root, 'commit', '-am', 'Delete idle clients');
  }
  const find = (trusted) =>
    openWorkspace(join(root, 'app'), { trusted, exclude: ['old.ts'] }).findRelevant('Expire clients');
  expect(await find(true)).toMatchObject([{ file: 'sweep.ts', why: 'changed in 2 commits on "clients"' }]);
  expect(await find(false)).toEqual([]);
});

test('the first places are in different files, and hand-written code comes before generated', async () => {
  const source = lines(...['Order', 'OrderLine', 'OrderState'].map((name) => `class ${name} {}`));
  const root = folderWith({ 'a.ts': `// Code generated by a tool.\n${source}`, 'b.ts': source });
  const places = await open(root).findRelevant('orders');
  expect(places.slice(0, 2).map(({ file }) => file)).toEqual(['b.ts', 'a.ts']);
});
