import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { newTag } from '../../src/verify/tags';
import { nodeModules, python, toolchain } from './tools';

/** A test that expects `greet()` to be `expected`. */
interface Case {
  name: string;
  expected: string;
  isSkipped?: boolean;
}

export interface Project {
  runner: string;
  prepare: (root: string) => void;
  /** The project with a `greet()` that returns this, and these tests of it. */
  files: (greeting: string, cases: Case[]) => Record<string, string>;
  /** New code with a test, which cannot load or compile without that code. */
  addition: Record<string, string>;
}

const ADDED = newTag('added');
const lines = (cases: Case[], line: (each: Case) => string) => cases.map(line).join('\n');

function javaScript(runner: string, header: string, call = 'test'): Project {
  const load = (name: string) =>
    runner === 'vitest'
      ? `import assert from 'node:assert'; import ${name} from '../src/${name}.js'; ${header}`
      : `const assert = require('node:assert'); const ${name} = require('../src/${name}.js'); ${header}`;
  const exported = runner === 'vitest' ? 'export default' : 'module.exports =';
  return {
    runner,
    prepare: (root) => symlinkSync(nodeModules(), join(root, 'node_modules'), 'junction'),
    files: (greeting, cases) => ({
      'package.json': JSON.stringify({ private: true, ...(runner === 'vitest' && { type: 'module' }) }),
      '.gitignore': 'node_modules\n',
      'src/greet.js': `${exported} () => '${greeting}';`,
      'test/greet.test.js': `${load('greet')}\n${lines(
        cases,
        ({ name, expected, isSkipped }) =>
          `${call}${isSkipped ? '.skip' : ''}('${name.split('_').toReversed().join(' ')}', () => assert.ok(greet().includes('${expected}'), 'no ${expected}'));`,
      )}`,
    }),
    addition: {
      'src/added.js': `${exported} 1;`,
      'test/added.test.js': `${load('added')}\n${call}('${ADDED} is there', () => assert.equal(added, 1));`,
    },
  };
}

const pythonProject = (runner: string): Project => ({
  runner,
  prepare: python,
  files: (greeting, cases) => ({
    '.gitignore': '__pycache__\n',
    'greet.py': `def greet():\n    return "${greeting}"\n`,
    'tests/__init__.py': '',
    'tests/test_greet.py': `import unittest\nfrom greet import greet\n\nclass Greet(unittest.TestCase):\n${lines(
      cases,
      ({ name, expected, isSkipped }) =>
        `${isSkipped ? '    @unittest.skip("later")\n' : ''}    def test_${name}(self):\n        self.assertTrue("${expected}" in greet(), "no ${expected}")`,
    )}\n`,
  }),
  addition: {
    'added.py': 'ONE = 1\n',
    'tests/test_added.py': `import unittest\nfrom added import ONE\n\nclass Added(unittest.TestCase):\n    def test_there_${ADDED}(self):\n        self.assertEqual(ONE, 1)\n`,
  },
});

const POM = `<project>
  <modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>greet</artifactId><version>1</version>
  <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
  <dependencies><dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.11.4</version><scope>test</scope></dependency></dependencies>
  <build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin></plugins></build>
</project>`;

export const PROJECTS: Project[] = [
  javaScript('vitest', "import { test } from 'vitest';"),
  javaScript('jest', ''),
  javaScript('mocha', '', 'it'),
  javaScript('node-test', "const { test } = require('node:test');"),
  pythonProject('pytest'),
  pythonProject('unittest'),
  {
    runner: 'go-test',
    prepare: () => toolchain('go', 'go'),
    files: (greeting, cases) => ({
      'go.mod': 'module example.com/greet\n\ngo 1.21\n',
      'greet.go': `package greet\n\nfunc Greet() string { return "${greeting}" }\n`,
      'greet_test.go': `package greet\n\nimport ("strings"; "testing")\n\n${lines(
        cases,
        ({ name, expected, isSkipped }) =>
          `func Test_${name}(t *testing.T) { ${isSkipped ? 't.Skip("later"); ' : ''}if !strings.Contains(Greet(), "${expected}") { t.Error("no ${expected}") } }`,
      )}\n`,
    }),
    addition: {
      'added/added.go': 'package added\n\nconst One = 1\n',
      'added/added_test.go': `package added\n\nimport "testing"\n\nfunc TestThere_${ADDED}(t *testing.T) { if One != 1 { t.Fail() } }\n`,
    },
  },
  {
    runner: 'cargo-test',
    prepare: () => toolchain('cargo', 'rust'),
    files: (greeting, cases) => ({
      '.gitignore': 'target\n',
      'Cargo.toml': '[package]\nname = "greet"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/added.rs': '',
      // The tests are in the file that they test.
      'src/lib.rs': `pub mod added;\npub fn greet() -> &'static str { "${greeting}" }\n\n#[cfg(test)]\nmod tests {\n${lines(
        cases,
        ({ name, expected, isSkipped }) =>
          `    #[test] ${isSkipped ? '#[ignore] ' : ''}fn ${name}() { assert!(super::greet().contains("${expected}"), "no ${expected}"); }`,
      )}\n}\n`,
    }),
    addition: {
      'src/added.rs': 'pub const ONE: u8 = 1;\n',
      'tests/added.rs': `#[test] fn there_${ADDED}() { assert_eq!(greet::added::ONE, 1); }\n`,
    },
  },
  {
    runner: 'maven',
    prepare: () => toolchain('mvn', 'maven', 'openjdk'),
    files: (greeting, cases) => ({
      '.gitignore': 'target\n',
      'pom.xml': POM,
      'src/main/java/Greet.java': `class Greet { static String greet() { return "${greeting}"; } }`,
      'src/test/java/GreetTest.java': `import org.junit.jupiter.api.*;\n\nclass GreetTest {\n${lines(
        cases,
        ({ name, expected, isSkipped }) =>
          `  @Test ${isSkipped ? '@Disabled ' : ''}void ${name}() { Assertions.assertTrue(Greet.greet().contains("${expected}"), "no ${expected}"); }`,
      )}\n}\n`,
    }),
    addition: {
      'src/main/java/Added.java': 'class Added { static int one() { return 1; } }',
      'src/test/java/AddedTest.java': `import org.junit.jupiter.api.*;\n\nclass AddedTest { @Test void there_${ADDED}() { Assertions.assertEquals(1, Added.one()); } }`,
    },
  },
];
