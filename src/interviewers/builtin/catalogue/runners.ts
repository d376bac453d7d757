/** The usual test runner of each stack, for a workspace that has none yet. */
export const RUNNERS = [
  { id: 'vitest', label: 'Vitest', stack: /\b(typescript|react|vue|svelte)\b/, language: 'TypeScript' },
  { id: 'pytest', label: 'pytest', stack: /\b(python|django|flask|fastapi)\b/, language: 'Python' },
  { id: 'node-test', label: 'node:test', stack: /\b(javascript|node(\.?js)?)\b/, language: 'JavaScript' },
  {
    id: 'go-test',
    label: 'go test',
    stack:
      /\b(golang|in go\b|go \d)|(^|: )go\b(?! (?!please|and |with (the )?(standard|std|net|gin|chi|cobra))\w)/m,
    language: 'Go',
  },
  { id: 'cargo-test', label: 'cargo test', stack: /\brust\b/, language: 'Rust' },
  { id: 'junit', label: 'JUnit', stack: /\b(java|kotlin|spring boot)\b/, language: 'Java' },
  { id: 'xunit', label: 'xUnit', stack: /c#|\.net\b/, language: 'C#' },
  { id: 'rspec', label: 'RSpec', stack: /\b(ruby|rails)\b/, language: 'Ruby' },
  { id: 'phpunit', label: 'PHPUnit', stack: /\b(php|laravel)\b/, language: 'PHP' },
  { id: 'exunit', label: 'ExUnit', stack: /\belixir\b/, language: 'Elixir' },
  { id: 'flutter-test', label: 'flutter test', stack: /\b(flutter|dart)\b/, language: 'Dart' },
  { id: 'xctest', label: 'XCTest', stack: /\bswift(ui)?\b/, language: 'Swift' },
  { id: 'googletest', label: 'GoogleTest', stack: /c\+\+/, language: 'C++' },
];

/** Runners that a user may name in an answer, and that are no ordinary word. */
export const NAMED_RUNNER =
  /\b(vitest|jest|mocha|pytest|unittest|rspec|minitest|phpunit|junit|xunit|nunit|exunit|xctest|playwright|cypress)\b/i;
