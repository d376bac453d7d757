// Runs the benchmarks in test/bench, one process each. Pass names to run only those.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build } from 'esbuild';

const SUFFIX = '.bench.ts';
const all = readdirSync('test/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

execFileSync(process.execPath, ['scripts/build.mjs', 'cli'], { stdio: 'inherit' });
for (const name of wanted) {
  const outfile = `test-results/bench/${name}.cjs`;
  await build({
    entryPoints: [`test/bench/${name}${SUFFIX}`],
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    logLevel: 'warning',
  });
  console.log(`\n## ${name}`);
  execFileSync(process.execPath, [outfile], { stdio: 'inherit' });
}
