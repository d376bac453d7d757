import { describe, expect, test } from 'vitest';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { folderWith } from '../support/folders';
import { expectTrueCitations, json, lines } from './scanned';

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
  ['Cancel an order', ['model Order { total: number }', 'route POST /orders', 'test an order has a total']],
  ['shipping_labels', ['function printHTTPShippingLabel']],
  ['Add a new feature for telescopes', []],
  ['', []],
])('ranks the places for "%s"', async ([query, places]) => {
  expect(await placesIn(SHOP, query)).toEqual(places);
});

test('an idea finds the code of its neighbours: payments are for orders', async () => {
  expect((await placesIn(SHOP, 'Add payments'))[0]).toBe('model Order { total: number }');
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

describe('rules', () => {
  const offered = async (file, text, idea = 'Share invoices by a public link') =>
    (await open(folderWith({ [file]: text })).findRules(idea)).map((rule) => rule.text);

  test.for([
    'Migrations of invoices must run in a transaction.',
    'Never read invoices without a tenant filter.',
    'Every change must be tested. Write a test, then run it.',
    '청구서 invoice 금액은 정수로 저장한다',
  ])('offers "%s"', async (rule) => {
    expect(await offered('AGENTS.md', `# Guide to the tools\n## Code\n- ${rule}`)).toEqual([rule]);
  });

  test.for([
    ['how to use a tool', '- Always look up invoices with the `db-query` tool.'],
    ['what to run', '- Before you finish, always run the invoice tests.'],
    ['a section on process', '## Releasing\n### Notes\n- Never mention invoices.'],
    ['a description', 'Invoices are only required in Europe.'],
    ['a sentence that leans on the last', 'Totals are cached. Never copy them into invoices.'],
    ['a pointer', '- Invoices must follow the layout below.'],
    ['an item that its lead-in negates', 'Never:\n\n- Store invoices on disk'],
    ['an item that its heading negates', "## Don'ts\n- Store invoices on disk"],
    ['an item with a condition above it', '- When testing:\n  - Use fake invoices'],
    ['a step', '1. Add the invoice template'],
    ['a word of any talk of code', '- Methods must be marked `public` or `private`.'],
    ['a word in an example', '- Always use single quotes (e.g. `invoice`).'],
  ])('does not offer %s', async ([, text]) => {
    expect(await offered('AGENTS.md', text)).toEqual([]);
  });

  test('a guide for people gives its style rules, and not its how-tos', async () => {
    const guide = lines('## A new report', '- Add an invoice file', '## Style', '- Keep invoices immutable');
    expect(await offered('CONTRIBUTING.md', guide)).toEqual(['Keep invoices immutable']);
  });

  const files = {
    'AGENTS.md': lines(
      '# Notes',
      'This shop is small.',
      'Amounts in payments must be',
      'whole cents.',
      '',
      '- **Never** add a dependency without asking.',
      '- Avatars must be square.',
      '```',
      'Payments must not be in code blocks.',
      '```',
    ),
    'CONTRIBUTING.md': 'Pull requests about payments must have two reviewers.\n',
    'examples/AGENTS.md': '- Payments must be fake.\n',
    '.ouroboros/seeds/refunds.yaml': lines(
      'goal: Add refunds',
      'constraints:',
      '  - "Payments: card data is not stored"',
      'trace:',
      ...Array(9000).fill('  - padding'),
    ),
    '.ouroboros/seeds/later.draft.yaml': lines('constraints:', '  - Payments use cheques'),
    '.ouroboros/seeds/broken.yaml': 'constraints: [',
  };

  test('those on the topic come first, then those that bind any change', async () => {
    const root = folderWith(files);
    const rules = await open(root).findRules('Add payments');
    expectTrueCitations(root, rules);
    expect(rules.map(({ text, file, line }) => `${file}:${line} ${text}`)).toEqual([
      'AGENTS.md:3 Amounts in payments must be whole cents.',
      '.ouroboros/seeds/refunds.yaml:3 Payments: card data is not stored',
      'AGENTS.md:6 Never add a dependency without asking.',
    ]);
  });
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
