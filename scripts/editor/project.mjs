// Uses only Node's own modules at the top, because it runs before anything is installed.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const SAMPLE = join(PROJECT, 'sample');

export function installDependencies() {
  if (existsSync(join(PROJECT, 'node_modules', '.package-lock.json'))) return;
  console.log('Installing the build tools…');
  // Through a shell, since npm is a batch file on Windows.
  execSync('npm ci --include=dev', { cwd: PROJECT, stdio: 'inherit' });
}

/** @param {string[]} flags */
export function build(...flags) {
  execFileSync(process.execPath, ['scripts/build.mjs', ...flags], { cwd: PROJECT, stdio: 'inherit' });
}

/** @param {string} packagePath Where the VSIX goes. */
export async function packageExtension(packagePath) {
  build();
  const readme = readFileSync(join(PROJECT, 'README.md'), 'utf8');
  writeFileSync(join(PROJECT, 'dist', 'README.md'), withoutRelativeLinks(readme));
  const { createVSIX } = await import('@vscode/vsce');
  await createVSIX({
    cwd: PROJECT,
    packagePath,
    readmePath: 'dist/README.md',
    dependencies: false,
    allowMissingRepository: true,
  });
}

/**
 * The extension's page in the editor can follow only absolute links, and vsce refuses the others.
 * @param {string} markdown
 */
function withoutRelativeLinks(markdown) {
  return markdown
    .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)/g, '')
    .replace(/\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g, '$1');
}
