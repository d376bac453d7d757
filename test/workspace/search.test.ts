import { describe, expect, test } from 'vitest';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { folderWith } from '../support/folders';
import { expectTrueCitations, lines } from './scanned';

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

describe('rules', () => {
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
