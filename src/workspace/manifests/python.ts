import type { Tree } from '../formats/Tree';
import type { Manifest, Scope } from './Manifest';
import { readCommandLine } from './shell';

const DEV_GROUP =
  /(^|[^a-z])(dev|develop|development|tests?|testing|lint|linting|docs?|documentation|typing|types|mypy|ci|bench\w*|examples?|qa|coverage|release|local)($|[^a-z])/i;
const MAIN_LIST = /(^|\/)requirements([/._-](base|common|main|core|prod|production|requirements))?\.\w+$/i;
const LINTERS = new Map([
  ['ruff', 'ruff check .'],
  ['flake8', 'flake8'],
]);

const scopeOfGroup = (name: string): Scope => (DEV_GROUP.test(name) ? 'dev' : 'optional');

function readRequirement(manifest: Manifest, text: string, at: { line: number }, scope: Scope): void {
  const [, name, extras = '', range] =
    /^\s*([a-z\d][\w.-]*)\s*(?:\[([^\]]*)\])?\s*($|[(<>=~!^;@\\ -][^;]*)/i.exec(text.slice(0, 300)) ?? [];
  if (!name) return;
  const normal = name.toLowerCase().replace(/[_.]+/g, '-');
  manifest.dependsOn(
    'pypi',
    normal,
    { line: at.line, key: name },
    scope,
    range?.startsWith('@') ? undefined : range,
  );
  if (scope !== 'dev')
    for (const extra of extras.split(','))
      if (/^(redis|asyncpg|aiosqlite)$/.test(extra.trim()))
        manifest.dependsOn('pypi', extra.trim(), at, 'optional');
  const lint = LINTERS.get(normal);
  if (lint) manifest.add('implied', 'lintCommand', lint, at, { isScript: true });
}

function isPython(manifest: Manifest, at?: { line: number }): void {
  manifest.add('stated', 'language', 'python', at);
  manifest.add('assumed', 'runtime', 'python', at);
  manifest.add('assumed', 'packageManager', 'pip', at);
}

/** Poetry and Pipenv write `name = "range"` or `name = { version = "range" }`. */
function readTable(manifest: Manifest, entries: Tree[], scope: Scope): void {
  for (const entry of entries) {
    const range = entry.get('version')?.text ?? entry.text;
    const isOptional = scope === 'main' && entry.get('optional')?.text === 'true';
    if (entry.key === 'python') manifest.runtime('python', entry, range);
    else readRequirement(manifest, `${entry.key} =${range}`, entry, isOptional ? 'optional' : scope);
  }
}

export async function readPyproject(manifest: Manifest): Promise<void> {
  const toml = await manifest.parse('TOML');
  const list = (items: Tree[], scope: Scope) =>
    items.forEach((item) => readRequirement(manifest, item.text, item, scope));
  isPython(
    manifest,
    toml.get('project', 'requires-python') ?? toml.get('project') ?? toml.get('tool', 'poetry'),
  );
  manifest.package(toml.get('project', 'name') ?? toml.get('tool', 'poetry', 'name'));
  manifest.runtime('python', toml.get('project', 'requires-python'));

  list(toml.all('project', 'dependencies', '*'), 'main');
  for (const group of [
    ...toml.all('project', 'optional-dependencies', '*'),
    ...toml.all('dependency-groups', '*'),
  ]) {
    list(group.children, scopeOfGroup(group.key));
  }
  list(toml.all('tool', '*', 'dev-dependencies', '*'), 'dev');
  list(toml.all('tool', 'pdm', 'dev-dependencies', '*', '*'), 'dev');
  list(toml.all('tool', 'hatch', 'envs', '*', 'dependencies', '*'), 'dev');
  readTable(manifest, toml.all('tool', 'poetry', 'dependencies', '*'), 'main');
  readTable(manifest, toml.all('tool', 'poetry', 'dev-dependencies', '*'), 'dev');
  for (const group of toml.all('tool', 'poetry', 'group', '*')) {
    readTable(
      manifest,
      group.all('dependencies', '*'),
      group.key === 'main' ? 'main' : scopeOfGroup(group.key),
    );
  }

  const backend = toml.get('build-system', 'build-backend');
  if (backend?.text.startsWith('poetry.')) manifest.add('implied', 'packageManager', 'poetry', backend);
  for (const tool of toml.all('tool', '*')) {
    // PDM's build backend has settings under `tool.pdm` too, and works with any installer.
    const onlyBuilds = tool.children.every(({ key }) => ['build', 'version', 'build-backend'].includes(key));
    if (['poetry', 'uv', 'pdm'].includes(tool.key) && !onlyBuilds)
      manifest.add('configured', 'packageManager', tool.key, tool);
    if (tool.key === 'pytest') manifest.add('stated', 'testRunner', 'pytest', tool);
    if (LINTERS.has(tool.key)) readRequirement(manifest, tool.key, tool, 'dev');
  }
}

export async function readPipfile(manifest: Manifest): Promise<void> {
  const toml = await manifest.parse('TOML');
  isPython(manifest);
  manifest.add('configured', 'packageManager', 'pipenv');
  manifest.runtime('python', toml.get('requires', '*'));
  readTable(manifest, toml.all('packages', '*'), 'main');
  readTable(manifest, toml.all('dev-packages', '*'), 'dev');
}

export async function readRequirements(manifest: Manifest): Promise<void> {
  await manifest.checkSyntax();
  const { path, lines } = manifest.file;
  const scope = DEV_GROUP.test(path.slice(manifest.folder.length)) ? 'dev' : 'main';
  // A list for some tool, such as `docs-requirements.txt`, does not make its folder a Python project.
  if (MAIN_LIST.test(path)) {
    isPython(manifest);
    manifest.add('stated', 'packageManager', 'pip');
  } else manifest.add('assumed', 'packageManager', 'pip');
  await manifest.eachLine('hash', (text, at) => {
    if (!isIndirect(lines, at.line - 1)) readRequirement(manifest, text, at, scope);
  });
}

/** A compiled list says why each package is there: `# via -r requirements.in`, or `# via flask`. */
function isIndirect(lines: readonly string[], index: number): boolean {
  let notes = lines[index]?.split('#')[1] ?? '';
  if (/^\s/.test(lines[index] ?? '')) return false;
  for (let next = index + 1; /^\s+(#|--hash)/.test(lines[next] ?? ''); next++)
    notes += lines[next]?.split('#')[1] ?? '';
  return /^\s*via\b/.test(notes) && !/\s-r\s|\((pyproject\.toml|setup\.)/.test(notes);
}

/** `setup.py` is code, and `setup.cfg` and `tox.ini` are INI: in each, a key says what the lines below it list. */
export async function readSetup(manifest: Manifest): Promise<void> {
  const isCode = manifest.file.path.endsWith('.py');
  if (isCode && !/setuptools|distutils|^setup\(/m.test(manifest.file.text)) return;
  if (isCode) isPython(manifest);
  let scope: Scope | undefined;
  let inExtras = false;
  await manifest.eachLine('hash', (text, at) => {
    if (/^\[(tool:)?pytest\]/.test(text)) manifest.add('stated', 'testRunner', 'pytest', at);
    if (/^\[options\]/.test(text)) isPython(manifest, at);
    const [, key, rest = text] =
      /^\s*(?:setup\()?(?:["']([\w-]+)["']\s*:|\[?(?:options\.)?([\w:.-]+)\s*(?:=(?!=)|\]$))(.*)/
        .exec(text)
        ?.filter((part: string | undefined) => part !== undefined) ?? [];
    if (key !== undefined) {
      if (/^\w|^\[/.test(text) && (isCode || text.startsWith('['))) inExtras = false;
      inExtras ||= /extras/i.test(key);
      if (/^python[_-]requires$/i.test(key)) manifest.runtime('python', at, rest);
      if (/^(install_)?(requires|requirements|required)$|^dependencies$/i.test(key)) scope = 'main';
      else if (/^deps$|^(tests?|dev)_(req|dep)/i.test(key)) scope = 'dev';
      else scope = inExtras ? scopeOfGroup(key) : undefined;
    }
    const items = isCode ? Array.from(rest.matchAll(/["']([^"']+)["']/g), ([, item = '']) => item) : [rest];
    if (scope) for (const item of items) readRequirement(manifest, item, at, scope);
    else if (!isCode) readCommandLine(manifest, rest, at);
  });
}

export async function readCondaEnvironment(manifest: Manifest): Promise<void> {
  const dependencies = (await manifest.parse('YAML')).get('dependencies');
  if (!dependencies) return;
  manifest.add('stated', 'packageManager', 'conda', dependencies);
  for (const item of [...dependencies.children, ...dependencies.all('*', 'pip', '*')]) {
    if (/^python\b[^-]/.test(item.text)) manifest.runtime('python', item);
    else readRequirement(manifest, item.text.replace(/^.*::/, ''), item, 'optional');
  }
}
