// Activation with few and with many saved interviews, what it loads, and the size of the VSIX.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '../../src/interview/engine';

const RUNS = 21;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function folderWithInterviews(count: number) {
  const root = mkdtempSync(join(tmpdir(), 'ouroboros-bench-'));
  const engine = new Engine({ root, workspace: () => ({ trusted: true }) });
  const id = await engine.start('Add payments', { surface: 'cli' });
  for (let { prompt } = await engine.run(id); prompt; { prompt } = await engine.run(id)) {
    await engine.reply(id, { promptId: prompt.id, choice: prompt.choices[0].id }, 'cli');
  }
  const path = (name: string) => join(root, '.ouroboros/interviews', `${name}.jsonl`);
  const log = readFileSync(path(id), 'utf8');
  for (let number = 1; number < count; number += 1) {
    const copy = `interview_${number.toString(16).padStart(16, '0')}`;
    writeFileSync(path(copy), log.replaceAll(id, copy));
  }
  return root;
}

function activateIn(root: string): { ms: number; loaded: string[] } {
  return JSON.parse(execFileSync(process.execPath, ['test/vscode/activate.mjs', root], { encoding: 'utf8' }));
}

async function main() {
  execFileSync(process.execPath, ['scripts/package.mjs']);
  const roots = [await folderWithInterviews(1), await folderWithInterviews(1000)];
  try {
    const runs = Array.from({ length: RUNS }, () => roots.map(activateIn));
    const [one, many] = [0, 1].map((index) => median(runs.map((run) => run[index].ms)));
    console.log(
      `activation with 1 interview: ${one.toFixed(1)} ms; with 1,000: ${many.toFixed(1)} ms; ${(many / one).toFixed(2)}x`,
    );
    console.log(`it loads: ${runs[0][1].loaded.join(', ')}`);
    console.log(`the VSIX: ${(statSync('ouroboros-interview.vsix').size / 1e6).toFixed(2)} MB`);
  } finally {
    for (const root of roots) rmSync(root, { recursive: true, force: true });
  }
}

void main();
