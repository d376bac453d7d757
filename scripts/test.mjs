// Installs what a fresh clone lacks, then runs every check that needs no model, key or Python.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { installDependencies, PROJECT } from './editor/project.mjs';

/** The checks of one stage run side by side. Each suite of tests builds into dist, so no stage has two. */
const STAGES = [['test:unit', 'lint', 'typecheck', 'format:check'], ['test:views'], ['test:editor']];

/**
 * @param {string} check
 * @param {boolean} isLive Otherwise its output is held back until it ends, so that lines are not mixed.
 */
async function passes(check, isLive) {
  // Through a shell, since npm is a batch file on Windows.
  const child = spawn(`npm run ${check}`, { cwd: PROJECT, stdio: isLive ? 'inherit' : 'pipe', shell: true });
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  return status === 0;
}

installDependencies();
for (const stage of STAGES) {
  const results = await Promise.all(stage.map((check, index) => passes(check, index === 0)));
  const failed = stage.filter((_check, index) => !results[index]);
  if (failed.length === 0) continue;
  console.error(`Failed: ${failed.join(', ')}`);
  process.exitCode = 1;
  break;
}
