export interface TestCommand {
  /** Plain enough for `sh` and `cmd.exe` alike. */
  command: string;
  /**
   * The runner's mark of a pass, for tools that read only the exit code and the output. Most runners
   * exit with 0 when no test matches, or when all are skipped.
   */
  assertion?: string;
}

/** How one runner picks the tests that have a tag. */
export interface Recipe {
  run: (tag: string) => TestCommand;
  /** The options alone, for a runner that the project's `test` script starts with settings of its own. */
  options?: (tag: string) => string;
  /** How a builder gives a test the tag, and an example in the runner's language. */
  naming: (tag: string) => [rule: string, example: string];
  /** How people write the runner's name. */
  named: RegExp;
  /** The files that it can test. */
  sources: RegExp;
}

const JAVASCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro)$/;
const JVM = /\.(java|kt|scala|groovy)$/;

const IN_TITLE = "Start each test's title with its criterion's tag";
const inName = (thing: string) => `End the name of each ${thing} with its criterion's tag`;
const titled =
  (call: string): Recipe['naming'] =>
  (tag) => [IN_TITLE, `${call}('${tag} …')`];
const asPython: Recipe['naming'] = (tag) => [inName('test function'), `def test_…_${tag}`];
const asRust: Recipe['naming'] = (tag) => [inName('test function'), `fn …_${tag}()`];
const asMethod: Recipe['naming'] = (tag) => [inName('test method'), `…_${tag}()`];
const asTestMethod: Recipe['naming'] = (tag) => [inName('test method'), `test…_${tag}()`];

/** By the id that the scan gives the runner. */
export const RECIPES: Record<string, Recipe> = {
  vitest: {
    run: (tag) => ({ command: `npx vitest run --reporter=verbose -t ${tag}`, assertion: '✓' }),
    options: (tag) => `--run --reporter=verbose -t ${tag}`,
    naming: titled('test'),
    named: /\bvitest\b/i,
    sources: JAVASCRIPT,
  },
  jest: {
    run: (tag) => ({ command: `npx jest -t ${tag}`, assertion: 'passed,' }),
    options: (tag) => `-t ${tag}`,
    naming: titled('test'),
    named: /\bjest\b/i,
    sources: JAVASCRIPT,
  },
  mocha: {
    run: (tag) => ({ command: `npx mocha --recursive --fail-zero --forbid-pending --fgrep ${tag}` }),
    options: (tag) => `--fail-zero --forbid-pending --fgrep ${tag}`,
    naming: titled('it'),
    named: /\bmocha\b/i,
    sources: JAVASCRIPT,
  },
  'node-test': {
    run: (tag) => ({
      command: `node --test --test-reporter=spec --test-name-pattern=${tag}`,
      assertion: `✔ ${tag}`,
    }),
    naming: titled('test'),
    named: /\bnode(:| --)test\b/i,
    sources: JAVASCRIPT,
  },
  playwright: {
    run: (tag) => ({ command: `npx playwright test -g ${tag}`, assertion: 'passed (' }),
    naming: titled('test'),
    named: /\bplaywright\b/i,
    sources: JAVASCRIPT,
  },
  cypress: {
    run: (tag) => ({ command: `npx cypress run --spec "**/*${tag}.cy.*"` }),
    naming: (tag) => ['Give each criterion a spec file whose name ends with the tag', `…-${tag}.cy.js`],
    named: /\bcypress\b/i,
    sources: JAVASCRIPT,
  },
  pytest: {
    run: (tag) => ({ command: `pytest -rfEP -k ${tag}`, assertion: '= PASSES =' }),
    naming: asPython,
    named: /\bpytest\b/i,
    sources: /\.py$/,
  },
  unittest: {
    run: (tag) => ({ command: `python -m unittest -v -k ${tag}`, assertion: '... ok' }),
    naming: (tag) => [
      `${inName('test method')}, in a folder that has an \`__init__.py\``,
      `def test_…_${tag}`,
    ],
    named: /\bunittest\b/i,
    sources: /\.py$/,
  },
  'go-test': {
    run: (tag) => ({ command: `go test -v -run ${tag} ./...`, assertion: '--- PASS' }),
    naming: (tag) => [inName('top-level test function'), `func Test…_${tag}`],
    named: /`go test\b|\b(with|using|by|run) go test\b|^go test\b/i,
    sources: /\.go$/,
  },
  'cargo-test': {
    run: (tag) => ({ command: `cargo test --workspace ${tag}`, assertion: '... ok' }),
    naming: asRust,
    named: /\bcargo test\b/i,
    sources: /\.rs$/,
  },
  'cargo-nextest': {
    run: (tag) => ({ command: `cargo nextest run --workspace --no-tests=fail ${tag}` }),
    naming: asRust,
    named: /\bnextest\b/i,
    sources: /\.rs$/,
  },
  maven: {
    run: (tag) => ({
      // Without the last option, the first module that has no such test ends the build.
      command: `mvn test "-Dtest=*#*${tag}*" -Dsurefire.failIfNoSpecifiedTests=false`,
      assertion: 'Skipped: 0, Time elapsed',
    }),
    naming: asMethod,
    named: /\b(maven|mvn|surefire|junit(?!.*\bgradle))\b/i,
    sources: JVM,
  },
  gradle: {
    // `cmd.exe` takes a path with forward slashes only in quotes.
    run: (tag) => ({ command: `"./gradlew" test --tests "*${tag}*"` }),
    naming: asMethod,
    named: /\bgradlew?\b/i,
    sources: JVM,
  },
  rspec: {
    run: (tag) => ({ command: `bundle exec rspec --format documentation -e ${tag}`, assertion: tag }),
    naming: (tag) => [IN_TITLE, `it '${tag} …'`],
    named: /\brspec\b/i,
    sources: /\.e?rb$/,
  },
  minitest: {
    run: (tag) => ({ command: `bundle exec rake test TESTOPTS="-v --name=/${tag}/"`, assertion: 's = .' }),
    naming: (tag) => [inName('test method'), `def test_…_${tag}`],
    named: /\bminitest\b/i,
    sources: /\.e?rb$/,
  },
  phpunit: {
    run: (tag) => ({ command: `php vendor/bin/phpunit --filter ${tag}`, assertion: 'OK (' }),
    naming: asTestMethod,
    named: /\bphpunit\b/i,
    sources: /\.php$/,
  },
  pest: {
    run: (tag) => ({ command: `php vendor/bin/pest --filter ${tag}`, assertion: `✓ ${tag}` }),
    naming: titled('test'),
    named: /\bpest ?php\b|\bbin\/pest\b|\bwith Pest\b/i,
    sources: /\.php$/,
  },
  exunit: {
    run: (tag) => ({ command: `mix test --only ${tag}` }),
    naming: (tag) => ["Mark each test with its criterion's tag", `@tag :${tag}`],
    named: /\b(exunit|mix test)\b/i,
    sources: /\.(exs?|heex)$/,
  },
  'flutter-test': {
    run: (tag) => ({ command: `flutter test --plain-name ${tag}` }),
    naming: titled('test'),
    named: /\bflutter test\b/i,
    sources: /\.dart$/,
  },
  dotnet: {
    run: (tag) => ({ command: `dotnet test --filter ${tag}`, assertion: 'Passed!' }),
    naming: (tag) => [inName('test method'), `…_${tag}()`],
    named: /\b(dotnet test|[xn]unit|mstest)\b/i,
    sources: /\.(cs|fs|vb|razor|cshtml)$/,
  },
  swift: {
    run: (tag) => ({ command: `swift test --filter ${tag}`, assertion: tag }),
    naming: asTestMethod,
    named: /\b(xctest|swift test(ing)?)\b/i,
    sources: /\.swift$/,
  },
  ctest: {
    run: (tag) => ({ command: `ctest --test-dir build --no-tests=error -R ${tag}` }),
    naming: (tag) => [inName('test that CTest lists'), `TEST(…, …_${tag})`],
    named: /\b(ctest|googletest|gtest|catch2)\b/i,
    sources: /\.(c|cc|cpp|cxx|h|hpp)$/,
  },
};
