import type { Catalogue } from './Technology';

const SCRIPT = 'javascript typescript vue svelte astro';
const WEB = `${SCRIPT} css scss`;
const JVM = 'java kotlin scala groovy clojure';
const DOTNET = 'csharp fsharp visual-basic razor';
const NATIVE = 'c cpp h cu';
const APPLE = 'swift objective-c';
const PYTHON = 'python ipynb';

export const RUNTIMES: Catalogue = {
  bun: { label: 'Bun', serves: SCRIPT, image: 'oven/bun', word: 'bun' },
  dart: { label: 'Dart', serves: 'dart', image: 'dart', word: 'dart' },
  deno: { label: 'Deno', serves: SCRIPT, image: 'denoland/deno', word: 'deno' },
  dotnet: { label: '.NET', serves: DOTNET, image: 'dotnet/*', word: 'dotnet dotnet-core' },
  elixir: { label: 'Elixir', serves: 'elixir', image: 'elixir hexpm/elixir', word: 'elixir' },
  go: { label: 'Go', serves: 'go', image: 'golang', word: 'go golang' },
  java: { label: 'Java', serves: JVM, image: 'openjdk eclipse-temurin amazoncorretto', word: 'java' },
  kotlin: { label: 'Kotlin', serves: 'kotlin', word: 'kotlin' },
  node: { label: 'Node.js', serves: WEB, image: 'node', word: 'node nodejs' },
  php: { label: 'PHP', serves: 'php', image: 'php', word: 'php' },
  python: { label: 'Python', serves: PYTHON, image: 'python', word: 'python' },
  ruby: { label: 'Ruby', serves: 'ruby', image: 'ruby', word: 'ruby' },
  rust: { label: 'Rust', serves: 'rust', image: 'rust', word: 'rust' },
  swift: { label: 'Swift', serves: 'swift', image: 'swift', word: 'swift' },
};

export const PACKAGE_MANAGERS: Catalogue = {
  bun: { label: 'Bun', family: 'node', serves: WEB },
  bundler: { label: 'Bundler', serves: 'ruby' },
  cargo: { label: 'Cargo', serves: 'rust' },
  carthage: { label: 'Carthage', serves: APPLE },
  cmake: { label: 'CMake', serves: `${NATIVE} ${APPLE}` },
  cocoapods: { label: 'CocoaPods', serves: APPLE },
  composer: { label: 'Composer', serves: 'php' },
  conan: { label: 'Conan', serves: NATIVE },
  conda: { label: 'conda', serves: PYTHON },
  deno: { label: 'Deno', family: 'node', serves: WEB },
  'go-modules': { label: 'Go modules', serves: 'go' },
  gradle: { label: 'Gradle', family: 'jvm', serves: JVM },
  maven: { label: 'Maven', family: 'jvm', serves: JVM },
  meson: { label: 'Meson', serves: NATIVE },
  mix: { label: 'Mix', serves: 'elixir' },
  npm: { label: 'npm', family: 'node', serves: WEB },
  nuget: { label: 'NuGet', serves: DOTNET },
  pdm: { label: 'PDM', family: 'python', serves: PYTHON },
  pip: { label: 'pip', family: 'python', serves: PYTHON },
  pipenv: { label: 'Pipenv', family: 'python', serves: PYTHON },
  pnpm: { label: 'pnpm', family: 'node', serves: WEB },
  poetry: { label: 'Poetry', family: 'python', serves: PYTHON },
  pub: { label: 'pub', serves: 'dart' },
  sbt: { label: 'sbt', family: 'jvm', serves: JVM },
  swiftpm: { label: 'Swift Package Manager', serves: APPLE },
  uv: { label: 'uv', family: 'python', serves: PYTHON },
  vcpkg: { label: 'vcpkg', serves: NATIVE },
  yarn: { label: 'Yarn', family: 'node', serves: WEB },
};

export const TEST_RUNNERS: Catalogue = {
  ava: { label: 'AVA', family: 'node', npm: 'ava' },
  'boost-test': { label: 'Boost.Test', native: 'boost-test' },
  'bun-test': { label: 'bun test', family: 'node' },
  'cargo-nextest': { label: 'cargo-nextest' },
  'cargo-test': { label: 'cargo test', serves: 'rust' },
  catch2: { label: 'Catch2', native: 'catch2 catch' },
  cypress: { label: 'Cypress', npm: 'cypress' },
  'dart-test': { label: 'dart test', partOf: 'flutter-test', pub: 'test' },
  'deno-test': { label: 'deno test', family: 'node' },
  doctest: { label: 'doctest', native: 'doctest' },
  exunit: { label: 'ExUnit' },
  'flutter-test': { label: 'flutter test', pub: 'flutter_test' },
  'go-test': { label: 'go test', serves: 'go' },
  googletest: { label: 'GoogleTest', native: 'gtest googletest gmock' },
  jasmine: { label: 'Jasmine', npm: 'jasmine jasmine-core' },
  jest: { label: 'Jest', family: 'node', npm: 'jest jest-cli jest-expo ts-jest' },
  junit: {
    label: 'JUnit',
    maven:
      'junit:junit org.junit*:* androidx.test.ext:junit* *:spring-boot-starter-test *:spring-boot-starter-*-test *:quarkus-junit* *:kotlin-test-junit*',
  },
  karma: { label: 'Karma', npm: 'karma' },
  kotest: { label: 'Kotest', maven: 'io.kotest:kotest-runner*' },
  minitest: { label: 'Minitest', family: 'ruby', gem: 'minitest minitest-rails' },
  mocha: { label: 'Mocha', family: 'node', npm: 'mocha' },
  mstest: { label: 'MSTest', family: 'dotnet', nuget: 'mstest mstest.testframework mstest.sdk' },
  'node-test': { label: 'node:test', family: 'node' },
  nunit: { label: 'NUnit', family: 'dotnet', nuget: 'nunit' },
  pest: { label: 'Pest', composer: 'pestphp/pest' },
  phpunit: { label: 'PHPUnit', composer: 'phpunit/phpunit symfony/phpunit-bridge' },
  playwright: {
    label: 'Playwright',
    npm: '@playwright/test',
    pypi: 'pytest-playwright',
    nuget: 'microsoft.playwright.*',
  },
  pytest: { label: 'pytest', pypi: 'pytest pytest-*' },
  'qt-test': { label: 'Qt Test' },
  rspec: { label: 'RSpec', family: 'ruby', gem: 'rspec rspec-rails rspec-core' },
  scalatest: { label: 'ScalaTest', maven: 'org.scalatest:*' },
  'swift-testing': { label: 'Swift Testing', swift: 'swift-testing' },
  testng: { label: 'TestNG', maven: 'org.testng:testng' },
  unittest: { label: 'unittest', partOf: 'pytest', serves: PYTHON },
  vitest: { label: 'Vitest', family: 'node', npm: 'vitest' },
  xctest: { label: 'XCTest' },
  xunit: { label: 'xUnit', family: 'dotnet', nuget: 'xunit xunit.core xunit.v3*' },
};

export const CI_SERVICES: Catalogue = {
  appveyor: { label: 'AppVeyor' },
  'azure-pipelines': { label: 'Azure Pipelines' },
  'bitbucket-pipelines': { label: 'Bitbucket Pipelines' },
  buildkite: { label: 'Buildkite' },
  circleci: { label: 'CircleCI' },
  drone: { label: 'Drone' },
  'forgejo-actions': { label: 'Forgejo Actions' },
  'github-actions': { label: 'GitHub Actions' },
  'gitlab-ci': { label: 'GitLab CI' },
  jenkins: { label: 'Jenkins' },
  'travis-ci': { label: 'Travis CI' },
  woodpecker: { label: 'Woodpecker' },
};
