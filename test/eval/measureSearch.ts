import { openWorkspace } from '../../src/workspace/openWorkspace';
import { table } from './report';
import { checkoutOf, type Scenario } from './scenarios';

const FILES_OFFERED = 5;

/** How many of the first five files that the search offers for each idea were touched by the real change. */
export async function measureSearch(
  scenarios: Scenario[],
  checkouts: string,
  trusted: boolean,
): Promise<string> {
  const rows: (string | number)[][] = [];
  let [right, possible] = [0, 0];
  for (const scenario of scenarios) {
    const workspace = openWorkspace(checkoutOf(scenario, checkouts), { trusted });
    const start = performance.now();
    const places = await workspace.findRelevant(scenario.idea);
    const elapsed = Math.round(performance.now() - start);
    const files = [...new Set(places.map(({ file }) => file))].slice(0, FILES_OFFERED);
    const touched = files.filter((file) => scenario.touched.includes(file));
    right += touched.length;
    possible += Math.min(FILES_OFFERED, scenario.touched.length);
    const marked = files.map((file) => (touched.includes(file) ? `**${file}**` : file));
    rows.push([scenario.name, touched.length, elapsed, marked.join(', ')]);
  }
  const total = `${right} of ${FILES_OFFERED * scenarios.length} files were touched by the real change. At most ${possible} could be.`;
  return `${table(['Scenario', 'Touched', 'ms', 'Offered'], rows)}\n\n${total}`;
}
