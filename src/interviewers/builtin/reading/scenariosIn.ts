import { AstBuilder, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import {
  type Feature,
  IdGenerator,
  type RuleChild,
  type Scenario,
  type Step,
  type TableRow,
} from '@cucumber/messages';

export interface ScenarioText {
  /** Its name and all its steps, as one line. */
  text: string;
  /** Its lines in the source, counting from 0. The last is included. */
  firstLine: number;
  lastLine: number;
}

/** The scenarios of a piece of Gherkin, each with the steps of its background. None if it is not valid Gherkin. */
export function scenariosIn(source: string): ScenarioText[] {
  const header = /^\s*Feature:/m.test(source) ? '' : 'Feature:\n';
  const children = parse(header + source)?.children ?? [];
  const backgroundOf = (group: readonly RuleChild[]) =>
    group.flatMap((child) => child.background?.steps ?? []);
  const shared = backgroundOf(children);
  const scenarios = children.flatMap(({ rule, scenario }) => {
    const background = [...shared, ...backgroundOf(rule?.children ?? [])];
    return (rule?.children ?? [{ scenario }]).map((child) => ({ scenario: child.scenario, background }));
  });
  const lineOf = ({ location }: Scenario | Step | TableRow) => location.line - (header ? 2 : 1);
  return scenarios.flatMap(({ scenario, background }) => {
    if (!scenario) return [];
    const rows = scenario.examples.flatMap(({ tableHeader, tableBody }) =>
      [tableHeader ?? [], tableBody].flat(),
    );
    const steps = [...background, ...scenario.steps].map(stepText).join(', ');
    const examples = rows.length > 0 ? `. Examples: ${tableText(rows)}` : '';
    return {
      text: `${scenario.name && `${scenario.name}: `}${steps}${examples}`,
      firstLine: lineOf(scenario),
      lastLine: lineOf(rows.at(-1) ?? scenario.steps.at(-1) ?? scenario),
    };
  });
}

function parse(source: string): Feature | undefined {
  try {
    const parser = new Parser(new AstBuilder(IdGenerator.incrementing()), new GherkinClassicTokenMatcher());
    return parser.parse(source).feature;
  } catch {
    return undefined;
  }
}

function stepText({ keyword, text, dataTable, docString }: Step, index: number): string {
  const argument = docString?.content ?? (dataTable && tableText(dataTable.rows));
  return `${index === 0 ? keyword : keyword.toLowerCase()}${text}${argument ? ` (${argument})` : ''}`;
}

function tableText(rows: readonly TableRow[]): string {
  return rows.map(({ cells }) => cells.map(({ value }) => value).join(' | ')).join('; ');
}
