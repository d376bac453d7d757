import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { whyItCannotFail } from '../../src/verify/cannotFail';
import { verifySeed } from '../../src/verify/verifySeed';
import { folderWith } from '../support/folders';
import { SEED, seedWith } from './support';

/** Verifies one criterion, whose command runs `script` if there is one. */
async function check({ script, ...criterion }: any, options = {}) {
  const root = folderWith({ 'check.js': script ?? '', 'there.txt': '' });
  const written = {
    description: 'It works',
    ...(script && { verify_command: 'node check.js' }),
    ...criterion,
  };
  const seed = seedWith({ acceptance_criteria: [written] });
  const [result] = await verifySeed({ root, path: SEED, seed }, options);
  return { ...result, root };
}

// prettier-ignore
test.each([
  ['exit 0', { script: ';' }, 'passed', 'succeeded'],
  ['another exit code', { script: 'console.log("fine"); process.exit(3)', output_assertion: 'fine' }, 'failed', 'exited with 3'],
  ['a missing assertion', { script: 'console.log("1 ok")', output_assertion: '2 ok' }, 'failed', 'did not print "2 ok"'],
  ['an assertion in colour, on stderr', { script: 'console.error("\\x1b[32m2\\x1b[0m ok")', output_assertion: '2 ok' }, 'passed', ''],
  ['an assertion in two pieces', { script: 'process.stdout.write("대"); setTimeout(() => console.log("출"), 50)', output_assertion: '대출' }, 'passed', ''],
  ['an assertion before a flood', { script: 'console.log("2 ok", "x".repeat(5e6))', output_assertion: '2 ok' }, 'passed', ''],
  ['an artifact that the command writes', { script: 'fs = require("fs"); fs.writeFileSync("made", "")', expected_artifacts: ['made'] }, 'passed', ''],
  ['a missing artifact', { script: ';', expected_artifacts: ['there.txt', 'gone.txt'] }, 'failed', 'gone.txt does not exist'],
  ['artifacts alone', { expected_artifacts: ['there.txt'] }, 'passed', 'exist'],
  ['a command that waits for input', { script: 'require("fs").readFileSync(0)' }, 'passed', ''],
  ['no such program', { verify_command: 'no-such-program-here' }, 'failed', 'exited'],
  ['nothing to run', {}, 'unverified', 'nothing to run'],
  ['an exemption', { verify_exemption_reason: 'Needs eyes' }, 'unverified', 'Needs eyes'],
])('%s', async (_, criterion, status, reason) => {
  const result = await check(criterion);
  expect(result).toMatchObject({ status, reason: expect.stringContaining(reason), unfinished: false });
  expect(result.output.length).toBeLessThanOrEqual(8000);
});

test('a command does not see our key', async () => {
  vi.stubEnv('OUROBOROS_API_KEY', 'made-up');
  expect((await check({ script: 'console.log(String(process.env.OUROBOROS_API_KEY))' })).output).toBe(
    'undefined\n',
  );
});

/** Starts a child that ignores a polite end, and says so once it is up. */
const withChild = (spawnOptions: string, then = '') => `
  const stubborn = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 99); console.log()';
  const child = require('child_process').spawn(process.execPath, ['-e', stubborn], ${spawnOptions});
  require('fs').writeFileSync('pid', String(child.pid));
  child.stdout.on('data', () => { console.log('up'); ${then} });`;

async function expectChildGone(root: string) {
  const pid = Number(readFileSync(join(root, 'pid'), 'utf8'));
  await expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);
}

function isRunning(pid: number) {
  try {
    // In a container nothing may collect an orphan, which then stays as a zombie.
    return process.platform === 'linux'
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

test.each(['{}', '{ detached: true }'])(
  'cancelling on live output ends a child started with %s',
  async (options) => {
    const cancel = new AbortController();
    const result = await check(
      { script: withChild(options) },
      { signal: cancel.signal, onOutput: () => cancel.abort() },
    );
    expect(result).toMatchObject({ status: 'unverified', unfinished: true, output: 'up\n' });
    await expectChildGone(result.root);
  },
);

test.skipIf(process.platform === 'win32')('a server left behind is ended, and holds nothing up', async () => {
  const result = await check({ script: withChild('{ stdio: [0, "pipe", 2] }', 'process.exit()') });
  expect(result.status).toBe('passed');
  await expectChildGone(result.root);
});

test('a time-out is unverified', async () => {
  const result = await check({ script: 'setInterval(() => {}, 99)' }, { timeoutSeconds: 0.2 });
  expect(result).toMatchObject({
    status: 'unverified',
    unfinished: true,
    reason: expect.stringContaining('0.2 s'),
  });
});

test.each([
  'true',
  ':',
  'exit 0',
  'echo ok',
  'printf "a; b"',
  'cd app && echo done && true',
  'node check.js || true',
  'node check.js||:',
  'node check.js; true',
  'node check.js; exit 0 # always',
  'node check.js\ntrue',
  '(npm test || true)',
  'npm test 2>&1 | tail -5',
  'CI=1 pytest |& tee log.txt',
  './check.sh | grep -v noise | cat',
  'make check | tee log && echo done',
])('%j can never pass', (command) => expect(whyItCannotFail(command)).toBeDefined());

test.each([
  'node check.js',
  'node check.js && true',
  'node check.js && echo done',
  'echo hello | node greet.js',
  'echo "$(node greet.js)"',
  'echo made > made.txt',
  'node -e "a || true"',
  'rm -f old.txt || true; node check.js',
  'node greet.js | grep hello',
  'grep -c x log.txt | tail -1',
  'set -o pipefail; npm test | tee log.txt',
  'truest',
])('%j can fail', (command) => expect(whyItCannotFail(command)).toBeUndefined());

test('a command that hides its failure does not pass, whatever it prints', async () => {
  const result = await check({ verify_command: 'echo READY', output_assertion: 'READY' });
  expect(result).toMatchObject({ status: 'unverified', outcome: 'cannot-fail' });
});
