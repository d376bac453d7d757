// Installs what a fresh clone lacks, then runs every check that needs no model, key or Python.
import { spawnSync } from 'node:child_process';
import { installDependencies, PROJECT } from './editor/project.mjs';

const CHECKS = ['format:check', 'lint', 'typecheck', 'test:unit', 'test:editor'];

installDependencies();
for (const check of CHECKS) {
  // Through a shell, since npm is a batch file on Windows.
  const { status } = spawnSync(`npm run ${check}`, { cwd: PROJECT, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
