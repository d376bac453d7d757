import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { cp, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import * as z from 'zod';

/** A real merged change. Only the search can be measured on one without hidden requirements. */
const Scenario = z.object({
  name: z.string().regex(/^[\w-]+$/),
  repo: z.string(),
  base: z.string(),
  idea: z.string(),
  background: z.string().default(''),
  hidden: z.array(z.object({ id: z.string(), text: z.string() })).default([]),
  touched: z.array(z.string()),
});
export type Scenario = z.infer<typeof Scenario>;

/** From a JSON file or a folder of them. Each holds one scenario or a list. */
export function loadScenarios(path: string): Scenario[] {
  const files = statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => (name.endsWith('.json') ? join(path, name) : []))
    : [path];
  return files.sort().flatMap((file) => {
    const parsed = z.array(Scenario).safeParse([JSON.parse(readFileSync(file, 'utf8'))].flat());
    if (!parsed.success) throw new Error(`${file} is not a scenario: ${z.prettifyError(parsed.error)}`);
    return parsed.data;
  });
}

export function checkoutOf({ name, repo, base }: Scenario, checkouts: string): string {
  const root = join(checkouts, name);
  const head = () => execFileSync('git', ['-C', root, 'rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  if (!existsSync(join(root, '.git')) || head() !== base)
    throw new Error(`${root} must be a checkout of ${repo} at ${base}. See docs/evaluation.md.`);
  return root;
}

/** Each arm works in a copy of its own, so that none sees another's seed and the checkout stays as it is. */
export async function inCopyOf<Result>(checkout: string, work: (root: string) => Promise<Result>) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'ouroboros-eval-')));
  try {
    const root = join(folder, 'project');
    const filter = (path: string) => basename(path) !== '.ouroboros';
    await cp(await realpath(checkout), root, { recursive: true, verbatimSymlinks: true, filter });
    return await work(root);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const hiddenItems = ({ hidden }: Scenario) =>
  hidden.map(({ id, text }) => `${id}: ${text}`).join('\n');
