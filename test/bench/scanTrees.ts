import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LIMITS } from '../../src/workspace/limits';

function write(root: string, path: string, text: string) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const source = (name: string) =>
  `export interface ${name} {\n  id: string;\n  total: number;\n}\n\nexport function load${name}() {}\n`;

/** A git repository of packages with 180 files each: a manifest, sources, tests, and mostly fixtures. */
export function generateMonorepo(root: string, files: number): string {
  write(root, 'package.json', '{ "packageManager": "yarn@4.1.0", "devDependencies": { "jest": "^29.0.0" } }');
  write(root, '.gitignore', 'node_modules/\n*.log\ncoverage/\n');
  for (let index = 0; index < files / 180; index++) {
    const folder = `packages/part-${index}`;
    const manifest = {
      name: `part-${index}`,
      scripts: { test: 'jest' },
      dependencies: { express: '^4.0.0' },
    };
    write(root, `${folder}/package.json`, JSON.stringify(manifest, null, 2));
    for (let file = 1; file < 180; file++) {
      const place = file < 20 ? 'src' : file < 30 ? 'test' : `test/fixtures/case-${Math.floor(file / 10)}`;
      write(
        root,
        `${folder}/${place}/${file === 1 ? 'order' : `unit${file}`}.ts`,
        file < 30 ? source(file === 1 ? 'Order' : `Unit${file}`) : '',
      );
    }
  }
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  execFileSync('git', ['add', '--all'], { cwd: root });
  return root;
}

/** Repeats a numbered piece between a head and a tail, to just under `size` characters. */
function filled(size: number, head: string, piece: (index: number) => string, tail = ''): string {
  let text = head;
  for (let index = 0; text.length < size - 300; index++) text += piece(index);
  return text + tail;
}

/** The most that each reader accepts, beside lock files that must never be opened. */
export function generateHeavyFiles(root: string): string {
  const { JSON: json, XML: xml, TOML: toml, YAML: yaml } = LIMITS.parsedCharacters;
  const most = LIMITS.fileBytes;
  const files = {
    'package-lock.json': filled(
      30e6,
      '{',
      (n) => `"node_modules/p${n}": { "version": "1.0.0" },\n`,
      '"": {} }',
    ),
    'uv.lock': filled(30e6, '', (n) => `[[package]]\nname = "p${n}"\n`),
    'package.json': filled(
      json,
      '{ "dependencies": {\n',
      (n) => `  "package-${n}": "^1.0.0",\n`,
      '"express": "4" } }',
    ),
    'pom.xml': filled(
      xml,
      '<project><dependencies>\n',
      (n) => `<dependency><groupId>g</groupId><artifactId>a${n}</artifactId></dependency>\n`,
      '</dependencies></project>',
    ),
    'Cargo.toml': filled(
      toml,
      '[dependencies]\n',
      (n) => `crate-${n} = { version = "1", features = ["std"] }\n`,
    ),
    'pyproject.toml': filled(
      toml,
      '[project.optional-dependencies]\n',
      (n) => `extra-${n} = [\n${'  "package>=1.0",\n'.repeat(50)}]\n`,
    ),
    'compose.yaml': filled(yaml, 'services:\n', (n) => `  service-${n}:\n    image: postgres:16\n`),
    'requirements.txt': filled(most, '', (n) => `package-${n}==1.0\n`),
    'build.gradle': filled(most, '', (n) => `implementation "group:artifact-${n}:1.0" // note\n`),
    '.github/workflows/ci.yml': filled(
      most,
      'jobs:\n',
      (n) => `  job-${n}:\n    steps:\n      - run: npm test\n`,
    ),
    'AGENTS.md': filled(most, '', (n) => `- Orders must follow rule ${n}.\n`),
    'src/auth.ts': filled(most, '', (n) => source(`Order${n}`)),
    'src/session.js': filled(most, '', (n) => `var order${n}=1;`),
  };
  for (const [path, text] of Object.entries(files)) write(root, path, text);
  return root;
}
