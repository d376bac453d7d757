import type { Fact } from '../workspace/survey';
import { RECIPES, type TestCommand } from './recipes';
import { runnerOfStep } from './runners/recognise';
import { stepsOf } from './shell';

/** Test libraries that another tool runs. JUnit and TestNG go by the project's build tool. */
const RUN_BY: Record<string, string> = {
  xunit: 'dotnet',
  nunit: 'dotnet',
  mstest: 'dotnet',
  xctest: 'swift',
  'swift-testing': 'swift',
  googletest: 'ctest',
  catch2: 'ctest',
  junit: 'maven',
  testng: 'maven',
};

/** These keep Python's packages in an environment of their own. `uv:pytest` is pytest, run through uv. */
const PYTHON_TOOLS = ['uv', 'poetry', 'pipenv', 'pdm'];

/** A folder's name comes from the repository, and must not be able to add to the command. */
const PLAIN_FOLDER = /^[\p{L}\p{N}_.@][\p{L}\p{N}_.@/ -]*$/u;

const BROWSER_RUNNERS = ['playwright', 'cypress'];

function recipeOf(runner: string) {
  const id = Object.hasOwn(RUN_BY, runner) ? (RUN_BY[runner] ?? runner) : runner;
  return Object.hasOwn(RECIPES, id) ? RECIPES[id] : undefined;
}

/**
 * The runner, narrowed to the tests with one tag. Undefined for a runner that cannot pick tests by name.
 * `npm:mocha` is Mocha, started by the package's `test` script.
 */
export function commandFor(runner: string, tag: string, folder?: string): TestCommand | undefined {
  const [, tool, id = runner] = /^(\w+):(.+)/.exec(runner) ?? [];
  const recipe = recipeOf(id);
  if (!recipe || !/^\w+$/.test(tag)) return undefined;
  const check = recipe.run(tag);
  const command =
    tool === 'npm' && recipe.options
      ? `npm test -- ${recipe.options(tag)}`
      : `${tool && PYTHON_TOOLS.includes(tool) ? `${tool} run ` : ''}${check.command}`;
  const cd = folder && PLAIN_FOLDER.test(folder) ? `cd "${folder}" && ` : '';
  return { ...check, command: `${cd}${command}` };
}

/** The runner for a change to these files, of which the first matter most. */
export function projectRunner(
  facts: readonly Fact[],
  files: readonly string[],
): { runner: string; folder?: string } | undefined {
  const usable = facts.filter(({ kind, value }) => kind === 'testRunner' && recipeOf(value));
  const fits = ({ value, package: folder }: Fact, file: string) =>
    (folder === undefined || file.startsWith(`${folder}/`)) && recipeOf(value)?.sources.test(file);
  const fitting = files.map((file) => usable.filter((fact) => fits(fact, file))).find(({ length }) => length);
  // With a file to go by, the innermost package is nearest. With none, the root is.
  const depth = (fact: Fact) => (fact.package?.length ?? 0) * (fitting ? -1 : 1);
  const isSlow = ({ value }: Fact) => Number(BROWSER_RUNNERS.includes(value));
  const [best] = (fitting ?? usable).toSorted((a, b) => isSlow(a) - isSlow(b) || depth(a) - depth(b));
  return best && { runner: startedBy(best, facts), ...(best.package && { folder: best.package }) };
}

/** Java's test libraries are run by the build tool, and Python's through the package manager. */
function startedBy({ value, package: folder }: Fact, facts: readonly Fact[]): string {
  const toolAmong = (tools: readonly string[]) => {
    const found = facts.filter((fact) => tools.includes(fact.value));
    return (found.find((fact) => fact.package === folder) ?? found.find((fact) => !fact.package))?.value;
  };
  if (value === 'junit' || value === 'testng') return toolAmong(['maven', 'gradle']) ?? value;
  const suite = facts.find((fact) => fact.kind === 'testCommand' && fact.package === folder);
  if (recipeOf(value)?.options && suite && hasOwnSettings(suite.quote, value)) return `npm:${value}`;
  const tool = value === 'pytest' || value === 'unittest' ? toolAmong(PYTHON_TOOLS) : undefined;
  return tool ? `${tool}:${value}` : value;
}

/**
 * Whether a package's `test` script is one call of the runner, with settings that its tests may need.
 * A script that measures coverage would fail on one criterion's tests, and one that watches would not end.
 */
function hasOwnSettings(manifestLine: string, runner: string): boolean {
  const script = /^\s*"test"\s*:\s*"((?:\\.|[^"\\])*)",?\s*$/.exec(manifestLine)?.[1] ?? '';
  const [step, ...others] = stepsOf(script.replaceAll('\\"', '"'));
  if (!step || others.length > 0 || /coverage|watch|--ui\b|\b(nyc|c8)\b/.test(script)) return false;
  const isPlain = /^(jest|vitest( run)?)$/.test(script);
  return !isPlain && runnerOfStep(step)?.runner.label.toLowerCase() === runner;
}

/** The first runner that a text names, as in "tested with Vitest". */
export function runnerNamedIn(text: string): string | undefined {
  return Object.entries(RECIPES)
    .map(([id, { named }]) => ({ id, at: text.search(named) }))
    .filter(({ at }) => at >= 0)
    .toSorted((a, b) => a.at - b.at)[0]?.id;
}
