import { describe, expect, it } from 'vitest';
import { engineFor, Talk } from '../../support/interviews';
import { IDEAS } from './ideas';
import { interview, SHOP, typing, walk } from './support';

const WORKSPACES = Object.entries({ 'an empty folder': {}, 'a project': SHOP });

const TYPED = {
  English: {
    goal: [
      'Customers can pay for their order by card at checkout.',
      'The main users are returning shoppers.',
      'Each order gets a receipt.',
      'Admins see every charge.',
      'Finance gets a monthly total.',
      'Guests can buy too.',
    ],
    constraint: [
      'Never store card numbers on our servers.',
      'It must run on Node 20.',
      'Refunds are out of scope for now.',
      'Pages must respond within 2 seconds.',
      'Amounts are in euros only.',
    ],
    success: [
      'A valid test card marks the order as paid.',
      'A declined card leaves the basket and shows an error.',
      'Paying twice creates one charge.',
      'The receipt shows the exact total.',
      'A replayed webhook changes nothing.',
      'The admin list shows the new charge.',
    ],
    context: ['Orders are defined in src/order.ts.', 'The routes follow the Express modules.'],
  },
  Korean: {
    goal: [
      '고객이 주문을 카드로 결제할 수 있어야 합니다.',
      '주요 사용자는 온라인 쇼핑몰 고객입니다.',
      '결제가 끝나면 영수증을 보여줍니다.',
      '관리자는 결제 내역을 조회합니다.',
      '정산 담당자가 월별 합계를 봅니다.',
      '비회원도 구매합니다.',
    ],
    constraint: [
      '카드 번호는 서버에 저장하면 안 됩니다.',
      '응답 시간은 2초 이내여야 합니다.',
      '환불은 이번 범위에서 제외합니다.',
      '기존 데이터베이스를 그대로 사용합니다.',
      '원화만 지원합니다.',
    ],
    success: [
      '테스트 카드로 결제하면 주문 상태가 결제 완료로 바뀝니다.',
      '카드가 거절되면 오류 메시지가 표시됩니다.',
      '같은 주문을 두 번 결제해도 한 번만 청구됩니다.',
      '영수증에 정확한 합계 금액이 나옵니다.',
      '관리자 목록에 새 결제가 바로 보입니다.',
      '웹훅을 다시 보내도 상태가 그대로입니다.',
    ],
    context: ['주문 타입은 src/order.ts 에 있습니다.', '기존 라우터 구조를 따릅니다.'],
  },
};

const BRIEFS = {
  prose: `Build a CLI that converts CSV files to JSON for data analysts. It reads one file and prints a JSON array.
It must run on Node 20. It must handle 1 GB files in under 200 MB of memory. Out of scope: Excel files, a GUI.
Converting the 3-row sample prints 3 objects. A malformed row exits with code 2 and names the line.`,
  story: `We run a small gym and the front desk uses a paper sheet. It gets lost about once a month. I want a web app for day
passes. A visit has a visitor name, the time they arrived and a pass type (day, guest). It has to run on an iPad. We don't need
payments. If someone is checked in twice, the second try is refused. After checking out, they leave the list. We'll test it with pytest.`,
  Markdown: `# Leave tracker
## Goal
Employees request days off, and their manager approves or rejects them.
## Data
A request has a start date, an end date and a kind (holiday, sick).
## Constraints
- Python 3.12 with SQLite
- Never show one employee's sick days to another
## Out of scope
- Payroll
## Acceptance criteria
1. Approving a request for 3 days lowers the balance by 3.
2. A request that overlaps an approved one is rejected with a message.`,
};

describe.each(WORKSPACES)('in %s', (_, files) => {
  const half = Object.values(IDEAS).filter((_, index) => (index % 2 === 0) === (files === SHOP));

  it.each([...half, 'An online whiteboard', '분수 계산 도구'])(
    'first choices take "%s" to a whole seed',
    async (idea) => {
      const { talk, asked, texts, conflicts } = await interview(idea, files);
      expect(texts.length).toBeLessThanOrEqual(15);
      expect(new Set(texts).size).toBe(texts.length);
      expect(conflicts).toEqual([]);
      expect(asked.filter(({ notice }) => notice?.includes('three named fields'))).toEqual([]);
      await talk.pick('accept');
      const seed = talk.seed();
      expect(seed.ontology_schema.fields.length).toBeGreaterThanOrEqual(3);
      expect(seed.constraints.join('\n')).toContain('Out of scope: ');
      expect(
        seed.acceptance_criteria.filter((criterion) => criterion.verify_command).length,
      ).toBeGreaterThanOrEqual(2);
    },
  );

  it.each(Object.entries(TYPED))(
    'sentences typed in %s get there within 13 questions',
    async (_, sentences) => {
      expect((await interview('Add payments', files, typing(sentences))).asked.length).toBeLessThanOrEqual(
        13,
      );
    },
  );

  it.each(Object.entries(BRIEFS))('a full brief in %s gets there within 3', async (_, brief) => {
    expect((await interview(brief, files)).asked.length).toBeLessThanOrEqual(3);
  });

  it.each([{ text: 'idk' }, { choice: 'later' }, { text: 'Customers pay by card at checkout' }])(
    '%j never gets there',
    async (reply) => {
      const { talk, asked } = await interview(
        'Add payments',
        files,
        ({ kind }) => (kind === 'question' ? reply : undefined),
        45,
      );
      expect(asked).toHaveLength(45);
      expect(talk.view.score?.ready).toBe(false);
    },
  );
});

describe('questions', () => {
  it('mostly differ between unrelated ideas', async () => {
    const lists = await Promise.all(
      [IDEAS.payments, IDEAS['command-line'], IDEAS.records].map(
        async (idea) => (await interview(idea)).texts,
      ),
    );
    const all = lists.flat();
    expect(
      all.filter((text) => all.indexOf(text) === all.lastIndexOf(text)).length / all.length,
    ).toBeGreaterThan(0.8);
  });

  it("are about the idea's own action, and add fields to the model that exists", async () => {
    const { talk, texts } = await interview('Let customers cancel an order', SHOP);
    expect(texts.join('\n')).toMatch(
      /once an order is cancelled[^]*be undone[^]*Order type already has id, total/,
    );
    await talk.pick('accept');
    expect(talk.seed().ontology_schema.fields.map(({ name }) => name)).toContain('order.cancelled_at');
  });

  it('find the code for a Korean idea by its English noun', async () => {
    const { asked } = await interview('주문 취소 기능', SHOP);
    expect(asked.flatMap(({ evidence }) => evidence.map(({ file }) => file))).toContain('src/order.ts');
  });

  it("use the idea's qualifier", async () => {
    const { texts } = await interview('A CLI that renames photos by the date they were taken');
    expect(texts).toContain('What happens with a photo that lacks the date it was taken?');
  });

  it.each([
    ['Archive stale orders', 'What exactly makes an order count as stale?'],
    ['Archive orders that are stale for 30 days', undefined],
    ['Let users duplicate orders', undefined],
  ])('ask what the word that picks things out means, in "%s"', async (idea, question) => {
    const { texts } = await interview(idea, SHOP);
    expect(texts.find((text) => text.includes('count as'))).toBe(question);
  });

  it.each([
    [{ choice: 'a' }, /You reported/],
    [{ text: 'a bug' }, /You reported/],
    [{ choice: 'b' }, /Walk through/],
    [{ text: 'not a bug' }, /Walk through/],
  ])('ask whether a bare statement is a bug, and follow %j', async (reply, next) => {
    const { texts } = await interview('Totals are rounded down', SHOP, ({ text }) =>
      text.includes('Does that happen today') ? reply : undefined,
    );
    expect(texts[0]).toContain('Does that happen today');
    expect(texts.slice(1, 3).join('\n')).toMatch(next);
  });

  it('take their nouns and the first criterion from the answers, where the idea has none', async () => {
    const use = 'A gardener enters what was sown and sees when to harvest';
    const talk = await Talk.start(engineFor(), 'Something for the allotment');
    const { texts } = await walk(talk, ({ text }) => {
      if (text.startsWith('Walk through')) return { text: use };
      if (text.includes('main thing')) return { text: 'A sowing has a crop, a bed and a date' };
      return undefined;
    });
    expect(texts.filter((text) => /^Walk through|which fields/i.test(text))).toHaveLength(2);
    expect(texts.join('\n')).toContain('not allowed for the crop or bed of a sowing');
    await talk.pick('accept');
    expect(talk.seed().acceptance_criteria[0].description).toContain(use);
  });

  it('go to the weakest dimension, starting with the goal', async () => {
    const talk = await Talk.start(engineFor(), 'Add payments');
    expect(talk.prompt.dimension).toBe('goal');
    while (talk.prompt.kind === 'question') {
      const clarity = talk.view.score!.clarity;
      expect(clarity[talk.prompt.dimension!]).toBe(Math.min(...Object.values(clarity)));
      await talk.pick('a');
    }
  });

  it('skip what an answer to another question settled', async () => {
    const talk = await Talk.start(engineFor(), 'Add payments');
    await talk.say('One-off payments through Stripe. Refunds are out of scope.');
    expect((await walk(talk)).texts.join('\n')).not.toMatch(/Who processes|can wait/);
  });

  it('do not go past the catalogue for a point that an answer settled in passing', async () => {
    const { texts } = await interview('A CLI that finds duplicate files', {}, ({ text }) => {
      if (text.includes('count as')) return { text: 'Same SHA-256, and empty files are ignored' };
      return text.includes('cannot read')
        ? { text: 'Warn on stderr, go on, and exit 1 at the end' }
        : undefined;
    });
    expect(texts.join('\n')).not.toMatch(/exit codes|You said/);
  });

  it('move on to other dimensions before any that was put off returns', async () => {
    const { asked, texts } = await interview('Add payments', {}, () => ({ choice: 'later' }), 14);
    expect(new Set(asked.map(({ dimension }) => dimension)).size).toBeGreaterThan(1);
    expect(texts.join('\n')).not.toContain('Still open');
  });

  it.each(['The checkout must be fast', 'It must be fast'])('follow up "%s" at once', async (answer) => {
    const talk = await Talk.start(engineFor(), 'Add payments');
    await talk.pick('a');
    await talk.say(answer);
    expect((await walk(talk, undefined, 1)).texts[0]).toMatch(/"fast".*How fast, and measured where\?/);
  });

  it('contrast with each reference once, and never first', async () => {
    const talk = await Talk.start(engineFor(), 'Add payments', { references: [{ label: 'Gumroad' }] });
    const { texts } = await walk(talk);
    expect(texts.flatMap((text, index) => (text.includes('Gumroad') ? index : []))).toEqual([1]);
  });

  it("show the code, and offer the project's rules and its own runner", async () => {
    const files = { ...SHOP, 'AGENTS.md': '- Never log an order total.\n' };
    const { talk, asked } = await interview('Export orders as CSV', files);
    expect(asked.flatMap(({ evidence }) => evidence.map(({ file }) => file))).toEqual(
      expect.arrayContaining(['src/order.ts', 'AGENTS.md']),
    );
    await talk.pick('accept');
    expect(talk.seed().constraints.join('\n')).toContain('Never log an order total');
    expect(talk.seed().ontology_schema.fields.map(({ name }) => name)).toContain('order.total');
    expect(talk.seed().acceptance_criteria[0].verify_command).toMatch(/vitest .*-t "/);
  });
});

it('never rates a brief as certain, and less so with an open question', async () => {
  const clarityOf = async (brief: string) => (await interview(brief)).talk.view.score!.clarity.goal!;
  const brief = BRIEFS.Markdown.replace(
    '## Data',
    'Managers see a team calendar. Balances reset in January.\n## Data',
  );
  expect(await clarityOf(brief)).toBe(0.95);
  expect(await clarityOf(`${brief}\n## Open questions\n- Do half days count?`)).toBe(0.85);
});

describe('the audit', () => {
  it('blocks on a vague constraint given at Restate, until it has a measure', async () => {
    const { talk } = await interview('Add payments', SHOP);
    await talk.pick(talk.prompt.choices.find(({ label }) => label === 'Missing scope')!.id);
    await talk.say('The payment page must be fast');
    expect(talk.prompt.notice).toMatch(/audit blocks.*"fast"/);
    await talk.pick('a');
    expect(talk.prompt.proposal).toContain('the payment page must be fast');
  });

  it('blocks on an essential question that was put off', async () => {
    let isFirst = true;
    const { asked } = await interview('Add payments', {}, ({ text }) => {
      if (!text.includes('Who processes') || !isFirst) return undefined;
      isFirst = false;
      return { choice: 'later' };
    });
    expect(asked.filter(({ text }) => text.includes('Who processes'))).toHaveLength(2);
  });

  it.each([
    ['how the criteria will be checked', BRIEFS.Markdown],
    ['fewer than three named fields', BRIEFS.prose],
    ['something goes wrong', BRIEFS.Markdown.replace(/2\. .*/, '2. The calendar shows each approved day.')],
    ['Nothing is ruled out', BRIEFS.Markdown.replace('## Out of scope\n- Payroll\n', '')],
  ])('blocks with "%s"', async (notice, brief) => {
    const { asked } = await interview(brief);
    expect(asked.map((prompt) => prompt.notice).join('\n')).toContain(notice);
  });
});

describe('restating', () => {
  it('gives one sentence with the decisions and the non-goals', async () => {
    const { talk } = await interview('Add payments', SHOP);
    expect(talk.prompt.proposal).toMatch(
      /^Add payments: customers pay once[^.]*Stripe[^.]*leaving out refunds[^.]*\.$/,
    );
  });

  it('leaves out options that would suit any idea', async () => {
    const { talk } = await interview('Bug: the total is wrong', SHOP);
    expect(talk.prompt.proposal).toBe('Fix the bug "the total is wrong".');
  });

  it('stays in the language of the idea', async () => {
    const { talk } = await interview('주문 취소 기능', SHOP, ({ text }) =>
      text.includes('can wait') ? { text: '부분 취소는 제외합니다' } : undefined,
    );
    expect(talk.prompt.proposal).toBe('주문 취소 기능 (범위 밖: 부분 취소).');
  });

  it("keeps the user's own wording", async () => {
    const { talk } = await interview('Add payments');
    await talk.pick(talk.prompt.choices.find(({ label }) => label === 'Adjust wording')!.id);
    await talk.say('Let shoppers buy with a card through Stripe.');
    expect(talk.prompt.proposal).toBe('Let shoppers buy with a card through Stripe.');
  });
});

it.each([
  'Add refunds',
  'Receipts show the VAT number',
  'When a charge succeeds, the customer gets an email within 5 minutes',
])('a revision for "%s" asks two to four questions', async (need) => {
  const { talk: first } = await interview('Add payments', SHOP);
  await first.pick('accept');
  const { talk, texts } = await walk(await Talk.start(first.engine, need, { revises: first.view.seed! }));
  expect(texts.length).toBeGreaterThanOrEqual(2);
  expect(texts.length).toBeLessThanOrEqual(4);
  expect(talk.prompt.proposal).toMatch(/^Add payments/);
  await talk.pick('accept');
  expect(talk.seed().constraints.includes('Out of scope: Refunds')).toBe(need !== 'Add refunds');
});

it('advises from the code and the options, and says which lanes did not run', async () => {
  const talk = await Talk.start(engineFor(SHOP), 'Export orders as CSV');
  await talk.amend({ type: 'request-advice' });
  expect(Object.fromEntries((talk.view.advice as any[]).map(({ lane, status }) => [lane, status]))).toEqual({
    code: 'ran',
    web: 'not-run',
    data: 'not-run',
    contrarian: 'found-nothing',
    simplifier: 'ran',
    architecture: 'not-run',
  });
});
