import type { Judgement, Verdict } from './judge';
import { type Arm, ARMS, type Result } from './results';
import type { Scenario } from './scenarios';

export interface Outcome {
  scenario: Scenario;
  results: Partial<Record<Arm, Result>>;
  judgement?: Judgement | undefined;
  failures: string[];
}

interface Row {
  scenario: Scenario;
  arm: Arm;
  result: Result;
  verdict: Verdict | undefined;
}

const HEADINGS = [
  ...['Items', 'Questions', 'Useless', 'Wrong lines', 'Junk lines', 'Grade', 'First'],
  ...['Calls', 'Input tokens', 'In a prefix', 'Seed lines'],
];

export const table = (headings: string[], rows: (string | number)[][]): string =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function reportOf(outcomes: Outcome[]): string {
  const rows = outcomes.flatMap(({ scenario, results, judgement }) =>
    ARMS.flatMap((arm): Row[] =>
      results[arm] ? [{ scenario, arm, result: results[arm], verdict: judgement?.verdicts[arm] }] : [],
    ),
  );
  const totals = ARMS.flatMap((arm) => {
    const own = rows.filter((row) => row.arm === arm);
    return own.length === 0 ? [] : [[arm, own.length, ...figuresOf(own)]];
  });
  const each = rows.map((row) => [
    row.scenario.name,
    `${row.arm}${row.result.isDraft ? ' (draft)' : ''}`,
    ...figuresOf([row]),
  ]);
  return [
    '# Evaluation',
    'Grade, calls, tokens and seed lines are means for one scenario. The other figures are totals.',
    table(['Arm', 'Scenarios', ...HEADINGS], totals),
    table(['Scenario', 'Arm', ...HEADINGS], each),
    ...outcomes.flatMap(({ scenario, judgement, failures }) => [
      `## ${scenario.name}`,
      ...failures.map((failure) => `**Failed:** ${failure}`),
      judgement?.why,
      rows.flatMap((row) => (row.scenario === scenario ? faultsOf(row) : [])).join('\n'),
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function figuresOf(rows: Row[]): (string | number)[] {
  /** Not a number where any row lacks the figure, so that no total is too low without saying so. */
  const total = (of: (row: Row) => number | undefined) =>
    rows.reduce((sum, row) => sum + (of(row) ?? NaN), 0);
  const mean = (of: (row: Row) => number | undefined) => total(of) / rows.length;
  const tokens = (key: 'inputTokens' | 'prefixTokens') =>
    mean(({ result }) => result.calls.reduce((sum, call) => sum + call[key], 0));
  const figures = [
    `${total(({ verdict }) => verdict?.found.length)} of ${total(({ scenario }) => scenario.hidden.length)}`,
    total(({ result }) => result.questions.length),
    total(({ result }) => result.useless?.length),
    total(({ verdict }) => verdict?.wrong.length),
    total(({ verdict }) => verdict?.junk.length),
    mean(({ verdict }) => verdict?.grade).toFixed(1),
    total(({ verdict }) => verdict && Number(verdict.rank === 1)),
    Math.round(mean(({ result }) => result.calls.length)),
    Math.round(tokens('inputTokens')),
    `${Math.round((100 * tokens('prefixTokens')) / tokens('inputTokens'))}%`,
    Math.round(mean(({ result }) => result.seedLines)),
  ];
  return figures.map((figure) => (String(figure).startsWith('NaN') ? '–' : figure));
}

function faultsOf({ scenario, arm, result, verdict }: Row): string[] {
  const missed = scenario.hidden.filter(({ id }) => verdict && !verdict.found.includes(id));
  return [
    ...missed.map(({ id, text }) => `missed ${id}: ${text}`),
    ...(verdict?.wrong ?? []).map((line) => `wrong: ${line}`),
    ...(verdict?.junk ?? []).map((line) => `junk: ${line}`),
    ...(result.useless ?? []).map(({ question, why }) => `useless question ${question}: ${why}`),
  ].map((fault) => `- ${arm}, ${fault}`);
}
