// Times `scan` beside @specfy/stack-analyser, and measures how it scales and how long it blocks.
// SCAN_BENCH_REPO names the repository to scan; without it, one of 27,000 files is generated.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import spawn from 'cross-spawn';
import { openWorkspace } from '../../src/workspace/openWorkspace';
import { generateHeavyFiles, generateMonorepo } from './scanTrees';

const PEER = '@specfy/stack-analyser';
const PEER_VERSION = '1.27.3';
const RUNS = 5;
const CLI = resolve('dist/cli.js');

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (label: string, figure: string) => console.log(`  ${label.padEnd(52)}${figure}`);

/** Wall time and peak memory of one Node process. */
function measure(args: string[], cwd: string) {
  const report = join(cwd, 'report.cjs');
  writeFileSync(
    report,
    `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`,
  );
  const start = performance.now();
  const run = spawn.sync(process.execPath, ['--require', report, ...args], {
    cwd,
    // Loading extra certificates is no part of either program's work.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed: ${run.stderr}`);
  return { ms: performance.now() - start, mb: Number(run.output[3]) / 1024 };
}

/** The programs take turns, so that a busy machine slows them alike. The first round only warms the disk cache. */
function race(programs: Record<string, string[]>, cwd: string) {
  const rounds = Array.from({ length: RUNS + 1 }, () =>
    Object.values(programs).map((args) => measure(args, cwd)),
  ).slice(1);
  return Object.keys(programs).map((label, index) => {
    const ms = median(rounds.map((round) => round[index].ms));
    row(label, `${ms.toFixed(0)} ms, ${Math.max(...rounds.map((round) => round[index].mb)).toFixed(0)} MB`);
    return ms;
  });
}

function installPeer() {
  const folder = join(tmpdir(), `ouroboros-bench-peer-${PEER_VERSION}`);
  const dist = join(folder, 'node_modules', PEER, 'dist');
  if (!existsSync(dist)) {
    mkdirSync(folder, { recursive: true });
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--no-update-notifier', '--prefix', folder];
    const install = spawn.sync('npm', ['install', ...flags, `${PEER}@${PEER_VERSION}`], {
      cwd: folder,
      stdio: 'ignore',
    });
    if (install.status !== 0)
      throw new Error(`npm could not install ${PEER}. Check the network and try again.`);
  }
  // Its command line waits half a second for a spinner, so its library is timed as well.
  const library = join(folder, 'library.mjs');
  writeFileSync(
    library,
    `import { analyser, FSProvider } from '${PEER}';
     import '${PEER}/dist/autoload.js';
     await analyser({ provider: new FSProvider({ path: process.argv[2], ignorePaths: [] }) });`,
  );
  return { cli: join(dist, 'cli.js'), library };
}

/** Runs in a process of its own, so that the code is as cold as in a new editor window. */
async function printLongestBlock(folder: string, trusted: boolean) {
  const now = () => ({
    wall: performance.now(),
    cpu: Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1000,
  });
  const longest = { wall: 0, cpu: 0 };
  let last = now();
  const tick = () => {
    const next = now();
    longest.wall = Math.max(longest.wall, next.wall - last.wall);
    // On a busy machine, most of a gap is time in which this process did not run at all.
    longest.cpu = Math.max(longest.cpu, Math.min(next.wall - last.wall, next.cpu - last.cpu));
    last = next;
  };
  const timer = setInterval(tick, 1);
  const workspace = openWorkspace(folder, { trusted });
  await workspace.scan();
  await workspace.findRelevant('Add a discount option to orders');
  await workspace.findRules('Add a discount option to orders');
  tick();
  clearInterval(timer);
  console.log(JSON.stringify(longest));
}

function blocking(label: string, folder: string, trust = 'trusted') {
  const runs = Array.from({ length: RUNS }, () =>
    JSON.parse(execFileSync(process.execPath, [process.argv[1], folder, trust], { encoding: 'utf8' })),
  );
  const [wall, cpu] = ['wall', 'cpu'].map((clock) => median(runs.map((run) => run[clock])).toFixed(0));
  row(label, `${wall} ms (${cpu} ms on the processor)`);
}

function main(scratch: string) {
  const scan = (folder: string) => [CLI, 'scan', '--json', '--dir', folder];
  const [small, medium, large] = [2_700, 27_000, 270_000].map((files) =>
    generateMonorepo(join(scratch, `${files}`), files),
  );
  const repo = resolve(process.env.SCAN_BENCH_REPO ?? medium);
  const peer = installPeer();

  console.log(
    `Whole process on ${process.env.SCAN_BENCH_REPO ?? '27,000 generated files'}, median of ${RUNS}`,
  );
  const [ours, cli, library] = race(
    {
      scan: scan(repo),
      [`${PEER}, command line`]: [peer.cli, repo],
      [`${PEER}, library`]: [peer.library, repo],
    },
    scratch,
  );
  row('scan is faster by', `${(cli / ours).toFixed(1)}x and ${(library / ours).toFixed(1)}x`);

  console.log('Scaling, on generated repositories');
  const times = race(
    { '2,700 files': scan(small), '27,000 files': scan(medium), '270,000 files': scan(large) },
    scratch,
  );
  row(
    'ten times the files costs',
    `${(times[1] / times[0]).toFixed(1)}x, then ${(times[2] / times[1]).toFixed(1)}x`,
  );

  console.log(`Longest block of the event loop in a scan and a search, median of ${RUNS}`);
  blocking('the repository', repo);
  blocking('the repository, without git', repo, 'restricted');
  blocking('270,000 files', large);
  blocking('30 MB lock files, and files at every size limit', generateHeavyFiles(join(scratch, 'heavy')));
}

const [folder, trust] = process.argv.slice(2);
if (folder) void printLongestBlock(folder, trust === 'trusted');
else {
  const scratch = mkdtempSync(join(tmpdir(), 'ouroboros-bench-'));
  try {
    main(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
