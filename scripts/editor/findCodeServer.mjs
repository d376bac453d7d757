import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './findProgram.mjs';

const DEFAULT_VERSION = '4.114.0';

/**
 * code-server from PATH, from the cache, or newly installed into the cache with micromamba.
 * OUROBOROS_CODE_SERVER asks for one version, such as 4.99.4, and then PATH is passed over.
 * @returns {string | undefined}
 */
export function findCodeServer() {
  const wanted = process.env['OUROBOROS_CODE_SERVER'];
  const onPath = wanted ? undefined : findProgram(['code-server']);
  if (onPath) return onPath;

  const version = wanted || DEFAULT_VERSION;
  const cache = process.env['XDG_CACHE_HOME'] ?? join(homedir(), '.cache');
  const prefix = join(cache, 'ouroboros-interview', `code-server-${version}`);
  const program = join(prefix, 'bin', 'code-server');
  if (!existsSync(program)) install(version, prefix);
  return existsSync(program) ? program : undefined;
}

/**
 * @param {string} version
 * @param {string} prefix
 */
function install(version, prefix) {
  const micromamba = findProgram(['micromamba']);
  if (!micromamba || process.platform === 'win32') return;
  console.log(`Installing code-server ${version} into ${prefix} (about 430 MB, once)…`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const { status } = spawnSync(
    micromamba,
    ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `code-server=${version}`],
    { stdio: 'inherit' },
  );
  if (status !== 0) rmSync(prefix, { recursive: true, force: true });
}
