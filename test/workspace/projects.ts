import { json, lines } from './scanned';

/** One small project for each ecosystem: its files, facts that it must give, and values that it must not. */
export const PROJECTS = {
  npm: {
    files: {
      'package.json': json({
        engines: { node: '>=20.1' },
        scripts: { test: 'vitest', build: 'tsc' },
        dependencies: { express: '^4.18.2', pg: '8' },
        devDependencies: { typescript: '5', vitest: '1.6.0', sqlite3: '5' },
      }),
      'package-lock.json': '{}',
      'src/server.ts': '',
    },
    has: [
      'language typescript (package.json:14)',
      'runtime node 20.1 (package.json:3)',
      'framework express 4.18.2 (package.json:10)',
      'database postgresql (package.json:11)',
      'packageManager npm (package-lock.json:1)',
      'testRunner vitest 1.6.0',
      'testCommand npm test (package.json:6)',
      'buildCommand npm run build',
    ],
    lacks: ['javascript', 'sqlite'],
  },
  Bun: {
    files: {
      'package.json': json({ scripts: { test: 'bun test' }, devDependencies: { '@types/bun': '1' } }),
      'bun.lock': '',
    },
    has: ['runtime bun?', 'packageManager bun ', 'testRunner bun-test', 'testCommand bun run test'],
    lacks: ['node', 'npm'],
  },
  Deno: {
    files: {
      'deno.jsonc':
        '{ // tasks\n"tasks": { "test": "deno test" },\n"imports": { "hono": "jsr:@hono/hono@^4.1" }, }',
      'main.ts': '',
    },
    has: ['runtime deno ', 'framework hono', 'testCommand deno task test', 'language typescript?'],
  },
  uv: {
    files: {
      'pyproject.toml': lines(
        '[project]',
        'requires-python = ">=3.11,<4"',
        'dependencies = [',
        '  "FastAPI[standard]>=0.110",',
        '  "starlette",',
        ']',
        '[dependency-groups]',
        'dev = ["pytest", "flask", "ruff"]',
      ),
      '.python-version': '3.12\n',
      'uv.lock': '',
      'requirements.txt': '',
    },
    has: [
      'runtime python 3.12 (.python-version:1)',
      'framework fastapi 0.110 (pyproject.toml:4)',
      'packageManager uv ',
      'testCommand uv run pytest?',
      'lintCommand uv run ruff check .?',
    ],
    lacks: ['pip', 'flask', 'starlette'],
  },
  Poetry: {
    files: {
      'pyproject.toml': lines(
        '[tool.poetry.dependencies]',
        'python = "^3.10"',
        'Django = { version = "~5.0" }',
        'psycopg2-binary = "*"',
        '[tool.poetry.group.test.dependencies]',
        'pytest-django = "*"',
      ),
    },
    has: [
      'runtime python 3.10 (pyproject.toml:2)',
      'framework django 5.0',
      'database postgresql ',
      'packageManager poetry ',
      'testRunner pytest ',
    ],
    lacks: ['pip'],
  },
  Pipenv: {
    files: { Pipfile: lines('[packages]', 'flask = "*"', '[requires]', 'python_version = "3.9"') },
    has: ['packageManager pipenv ', 'framework flask (Pipfile:2)', 'runtime python 3.9'],
  },
  pip: {
    files: {
      'requirements.txt': lines(
        '# django==5.0',
        'Flask==3.0.1',
        '    # via -r requirements.in',
        'redis==5.0',
        '    # via celery',
      ),
      'tests/test_app.py': 'import unittest\n',
      'app.py': '',
    },
    has: [
      'framework flask 3.0.1 (requirements.txt:2)',
      'packageManager pip ',
      'testRunner unittest? (tests/test_app.py:1)',
    ],
    lacks: ['django', 'redis', 'pytest'],
  },
  setuptools: {
    files: {
      'setup.py': lines(
        'setup(',
        '    keywords=["django"],',
        '    python_requires=">=3.8",',
        '    install_requires=[',
        '        "flask>=2",',
        '    ],',
        '    extras_require={',
        '        "test": ["pytest", "redis"],',
        '    },',
        ')',
      ),
      'shop/api.py': '',
    },
    has: [
      'runtime python 3.8 (setup.py:3)',
      'framework flask 2 (setup.py:5)',
      'testRunner pytest (setup.py:8)',
    ],
    lacks: ['django', 'redis'],
  },
  Go: {
    files: {
      'go.mod': lines(
        'module example.com/shop',
        'go 1.22',
        'require (',
        '\tgithub.com/labstack/echo/v4 v4.11.0',
        '\tgithub.com/lib/pq v1.10.0 // indirect',
        ')',
        'exclude github.com/gin-gonic/gin v1.0.0',
      ),
      'store.go': 'db, err := sql.Open("sqlite3", path)\n',
      'store_test.go': 'import (\n\t"testing"\n)\n',
    },
    has: [
      'runtime go 1.22 (go.mod:2)',
      'framework echo 4.11.0 (go.mod:4)',
      'database sqlite? (store.go:1)',
      'testRunner go-test? (store_test.go:2)',
      'testCommand go test ./...?',
    ],
    lacks: ['postgresql', 'gin'],
  },
  Rust: {
    files: {
      'Cargo.toml': lines(
        '[package]',
        'rust-version = "1.75"',
        '[dependencies]',
        'axum = "0.7"',
        '[dependencies.sqlx]',
        'features = ["postgres"]',
        '[dev-dependencies]',
        'rusqlite = "0.30"',
      ),
      'src/main.rs': '#[cfg(test)]\nmod tests {}\n',
    },
    has: [
      'runtime rust 1.75',
      'framework axum 0.7 (Cargo.toml:4)',
      'database postgresql (Cargo.toml:6)',
      'testRunner cargo-test?',
    ],
    lacks: ['sqlite'],
  },
  Maven: {
    files: {
      'pom.xml': lines(
        '<project>',
        '  <parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId></parent>',
        '  <properties><jdk>21</jdk><maven.compiler.release>${jdk}</maven.compiler.release></properties>',
        '  <dependencies>',
        '    <!-- <dependency><groupId>org.postgresql</groupId><artifactId>postgresql</artifactId></dependency> -->',
        '    <dependency><groupId>com.mysql</groupId><artifactId>mysql-connector-j</artifactId></dependency>',
        '    <dependency><groupId>com.h2database</groupId><artifactId>h2</artifactId><scope>test</scope></dependency>',
        '  </dependencies>',
        '</project>',
      ),
      mvnw: '',
      'src/main/java/com/example/demo/App.java': '',
    },
    has: [
      'language java ',
      'runtime java 21 (pom.xml:3)',
      'framework spring-boot (pom.xml:2)',
      'database mysql (pom.xml:6)',
      'testCommand ./mvnw test?',
    ],
    lacks: ['postgresql', 'h2'],
  },
  'Gradle with a version catalogue': {
    files: {
      'build.gradle.kts': lines(
        'kotlin { jvmToolchain(17) }',
        'dependencies {',
        '  implementation(libs.ktor.server)',
        '  /* implementation("com.h2database:h2:2.2")',
        '  */',
        '  testImplementation(libs.bundles.testing)',
        '}',
      ),
      'gradle/libs.versions.toml': lines(
        '[libraries]',
        'ktor-server = { module = "io.ktor:ktor-server-core" }',
        'unused = "org.postgresql:postgresql:42"',
        'junit = { group = "org.junit.jupiter", name = "junit-jupiter" }',
        '[bundles]',
        'testing = ["junit"]',
      ),
      'src/main/java/App.kt': '',
    },
    has: [
      'language kotlin',
      'runtime java 17',
      'framework ktor (build.gradle.kts:3)',
      'testRunner junit (build.gradle.kts:6)',
      'packageManager gradle ',
    ],
    lacks: ['postgresql', 'h2', 'language java'],
  },
  '.NET': {
    files: {
      'Shop.sln': '',
      'src/Shop/Shop.csproj': lines(
        '<Project Sdk="Microsoft.NET.Sdk.Web">',
        '<PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup>',
        '<ItemGroup><PackageReference Include="Npgsql" /></ItemGroup>',
        '</Project>',
      ),
      'src/Shop/Program.cs': '',
      'Shop.Tests/Shop.Tests.csproj':
        '<Project><ItemGroup><PackageReference Include="xunit" /><PackageReference Include="Microsoft.Data.Sqlite" /></ItemGroup></Project>',
    },
    has: [
      'language csharp ',
      'runtime dotnet 8.0',
      'framework aspnet-core in src/Shop',
      'database postgresql ',
      'testRunner xunit ',
      'testCommand dotnet test? (Shop.sln:1)',
    ],
    lacks: ['sqlite'],
  },
  Ruby: {
    files: {
      Gemfile: lines(
        'ruby "3.3.0"',
        'gem "rails", "~> 7.1"',
        '# gem "redis"',
        'group :development, :test do',
        '  gem "sqlite3"',
        '  gem "rspec-rails"',
        'end',
        'gem "pg"',
      ),
    },
    has: [
      'runtime ruby 3.3.0',
      'framework rails 7.1 (Gemfile:2)',
      'database postgresql (Gemfile:8)',
      'testCommand bundle exec rspec?',
    ],
    lacks: ['redis', 'sqlite'],
  },
  PHP: {
    files: {
      'composer.json': json({
        require: { php: '^8.2', 'laravel/framework': '^11.0', 'symfony/mailer': '7' },
        'require-dev': { 'pestphp/pest': '2' },
      }),
    },
    has: ['runtime php 8.2 (composer.json:3)', 'framework laravel 11.0', 'testCommand vendor/bin/pest?'],
    lacks: ['symfony'],
  },
  Elixir: {
    files: {
      'mix.exs': lines(
        'elixir: "~> 1.15",',
        '{:phoenix, "~> 1.7"},',
        '{:postgrex, ">= 0.0.0"},',
        '{:myxql, "~> 0.6", only: :test}',
      ),
      'test/test_helper.exs': 'ExUnit.start()\n',
    },
    has: [
      'runtime elixir 1.15',
      'framework phoenix 1.7 (mix.exs:2)',
      'database postgresql ',
      'testRunner exunit?',
    ],
    lacks: ['mysql'],
  },
  Flutter: {
    files: {
      'pubspec.yaml': lines(
        'environment:',
        '  sdk: ">=3.10.0 <4.0.0"',
        'dependencies:',
        '  flutter:',
        '    sdk: flutter',
        'dev_dependencies:',
        '  flutter_test:',
      ),
      'lib/main.dart': '',
      'ios/Runner/AppDelegate.swift': '',
      'android/build.gradle': '',
      'android/app/MainActivity.kt': '',
    },
    has: [
      'runtime dart 3.10.0 (pubspec.yaml:2)',
      'framework flutter (pubspec.yaml:4)',
      'testCommand flutter test?',
    ],
    lacks: ['swift', 'kotlin', 'gradle'],
  },
  Swift: {
    files: {
      'Package.swift': lines(
        '// swift-tools-version:5.9',
        '.package(url: "https://example.com/vapor/vapor.git", from: "4.89.0"),',
        '// .package(url: "https://example.com/vapor/fluent-sqlite-driver.git", from: "4.0.0"),',
      ),
      'Sources/App/main.swift': '',
      'Tests/AppTests/AppTests.swift': 'import XCTest\n',
      'iOS Example/ContentView.swift': 'import SwiftUI\n',
      Gemfile: 'gem "fastlane"\n',
    },
    has: [
      'runtime swift 5.9 (Package.swift:1)',
      'framework vapor 4.89.0',
      'packageManager swiftpm ',
      'testRunner xctest?',
    ],
    lacks: ['sqlite', 'swiftui', 'ruby', 'bundler'],
  },
  'a header-only C++ library': {
    files: {
      'CMakeLists.txt': lines(
        'project(shapes LANGUAGES CXX)',
        '# find_package(GTest)',
        'find_package(Catch2 REQUIRED)',
      ),
      'vcpkg.json': json({ dependencies: [{ name: 'libpqxx' }] }),
      'include/shapes.h': '',
      'tests/area.cpp': '',
      'third_party/zlib/inflate.c': '',
    },
    has: [
      'language cpp (CMakeLists.txt:1)',
      'packageManager cmake ',
      'packageManager vcpkg ',
      'testRunner catch2 (CMakeLists.txt:3)',
      'database postgresql ',
    ],
    lacks: ['googletest', 'c'],
  },
  'containers and CI': {
    files: {
      Dockerfile: lines(
        'ARG VERSION=3.12',
        '# FROM node:20',
        'FROM --platform=linux/amd64 python:${VERSION}-slim AS base',
      ),
      'compose.yaml': lines(
        'services:',
        '  db:',
        '    image: docker.io/library/postgres:16-alpine',
        '  # cache:',
        '  #   image: redis',
      ),
      '.gitlab-ci.yml': lines('# Checks', 'stages: [test]'),
      '.github/workflows/stale.yml': lines(
        'jobs:',
        '  close:',
        '    steps:',
        '      - uses: actions/stale@v9',
      ),
      Makefile: lines('all:', 'test: all', '\tpytest'),
      'app.py': '',
    },
    has: [
      'runtime python? 3.12 (Dockerfile:3)',
      'database postgresql? 16 (compose.yaml:3)',
      'ci gitlab-ci (.gitlab-ci.yml:2)',
      'testCommand make test (Makefile:2)',
      'testRunner pytest?',
    ],
    lacks: ['node', 'redis', 'github-actions'],
  },
};
