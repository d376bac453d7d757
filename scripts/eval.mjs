// Runs the evaluation in test/eval. docs/evaluation.md gives its method and flags.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

// A run can take an hour, and another may start beside it.
const outfile = `test-results/eval-${process.pid}.cjs`;
await build({
  entryPoints: ['test/eval/main.ts'],
  outfile,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  logLevel: 'warning',
});
const { status } = spawnSync(process.execPath, [outfile, ...process.argv.slice(2)], { stdio: 'inherit' });
rmSync(outfile);
process.exit(status ?? 1);
