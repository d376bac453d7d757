import { words } from '../language/words';
import { capitalise } from '../text/phrases';
import { testNameIn } from './testName';

/** Some of a criterion's words, spelled as test names are. Only letters and digits, so safe in any shell. */
interface TestName {
  spoken: string;
  snake: string;
  pascal: string;
}

interface NarrowedCheck {
  command: string;
  /** For runners that exit with 0 when no test matches: text that shows only when one ran. */
  assertion?: string;
}

const RUNNERS: Record<string, (name: TestName) => NarrowedCheck> = {
  vitest: ({ spoken }) => ({
    command: `npx vitest run --reporter=verbose -t "${spoken}"`,
    assertion: spoken,
  }),
  jest: ({ spoken }) => ({ command: `npx jest --verbose -t "${spoken}"`, assertion: '✓' }),
  mocha: ({ spoken }) => ({ command: `npx mocha --recursive --fail-zero --fgrep "${spoken}"` }),
  'node-test': ({ spoken }) => ({
    command: `node --test --test-name-pattern="${spoken}"`,
    assertion: spoken,
  }),
  playwright: ({ spoken }) => ({ command: `npx playwright test -g "${spoken}"` }),
  cypress: ({ snake }) => ({ command: `npx cypress run --spec "**/${snake}.cy.*"` }),
  pytest: ({ snake }) => ({ command: `pytest -k ${snake}` }),
  unittest: ({ snake }) => ({ command: `python -m unittest -v -k ${snake}`, assertion: snake }),
  'go-test': ({ pascal }) => ({
    command: `go test -v -run ${pascal} ./...`,
    assertion: pascal,
  }),
  'cargo-test': ({ snake }) => ({ command: `cargo test ${snake}`, assertion: snake }),
  'cargo-nextest': ({ snake }) => ({ command: `cargo nextest run --no-tests=fail ${snake}` }),
  rspec: ({ spoken }) => ({
    command: `bundle exec rspec --format documentation -e "${spoken}"`,
    assertion: spoken,
  }),
  minitest: ({ snake }) => ({
    command: `bundle exec rake test TESTOPTS="-v --name=/${snake}/"`,
    assertion: ' s = .',
  }),
  phpunit: ({ snake }) => ({ command: `vendor/bin/phpunit --filter ${snake}`, assertion: 'OK (' }),
  pest: ({ spoken }) => ({ command: `vendor/bin/pest --filter "${spoken}"`, assertion: spoken }),
  exunit: ({ snake }) => ({ command: `mix test --only criterion:${snake}` }),
  'flutter-test': ({ spoken }) => ({ command: `flutter test --plain-name "${spoken}"` }),
  maven: ({ pascal }) => ({ command: `mvn test "-Dtest=*#*${pascal}*"` }),
  gradle: ({ pascal }) => ({ command: `./gradlew test --tests "*${pascal}*"` }),
  dotnet: ({ pascal }) => ({ command: `dotnet test --filter ${pascal}`, assertion: 'Passed!' }),
  swift: ({ pascal }) => ({ command: `swift test --filter ${pascal}`, assertion: pascal }),
  ctest: ({ pascal }) => ({ command: `ctest --test-dir build --no-tests=error -R ${pascal}` }),
};

/** Test libraries that a build tool runs. JUnit and TestNG go by their build tool's id instead. */
const RUN_BY: Record<string, string> = {
  xunit: 'dotnet',
  nunit: 'dotnet',
  mstest: 'dotnet',
  xctest: 'swift',
  'swift-testing': 'swift',
  googletest: 'ctest',
  catch2: 'ctest',
};

/** These keep Python's packages in an environment of their own. `uv:pytest` is pytest, run through uv. */
const PYTHON_TOOLS = ['uv', 'poetry', 'pipenv', 'pdm'];
const THROUGH_TOOL = new RegExp(`^(${PYTHON_TOOLS.join('|')}):(.+)`);

/**
 * The project's test runner, narrowed to the test that is named after one criterion.
 * `length` is how many of the criterion's words the name takes.
 */
export function narrowedCheck(
  runner: string,
  criterion: string,
  folder?: string,
  length?: number,
): NarrowedCheck | undefined {
  const [, tool, inner] = THROUGH_TOOL.exec(runner) ?? [];
  const id = inner ?? (Object.hasOwn(RUN_BY, runner) ? (RUN_BY[runner] ?? runner) : runner);
  const spoken = testNameIn(criterion, length);
  const parts = words(spoken);
  if (!Object.hasOwn(RUNNERS, id) || parts.length === 0) return undefined;
  const check = RUNNERS[id]?.({ spoken, snake: parts.join('_'), pascal: parts.map(capitalise).join('') });
  // A folder's name comes from the repository, and must not be able to add to the command.
  const cd = folder && /^[\p{L}\p{N}_.@][\p{L}\p{N}_.@/ -]*$/u.test(folder) ? `cd "${folder}" && ` : '';
  return check && { ...check, command: `${cd}${tool ? `${tool} run ` : ''}${check.command}` };
}
