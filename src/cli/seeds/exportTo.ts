import { relative, resolve, sep } from 'node:path';
import { markdownBrief } from '../../seed/exports/markdownBrief';
import { currentVersionOf } from '../../seed/files/currentVersion';
import { loadSeed } from '../../seed/files/loadSeed';
import { planExport, type Tool, TOOLS } from '../../seed/files/planExport';
import { stalenessOf } from '../../seed/files/staleness';
import { type ExportPlan, withConflicts, writeExport } from '../../seed/files/writeExport';
import { listed } from '../../text/phrases';
import { Problem } from '../../text/problem';
import type { Invocation, Outcome } from '../command';
import { projectDir, seedPath } from './seedPath';

const FORMATS = ['markdown' as const, ...(Object.keys(TOOLS) as Tool[])];

export async function exportTo(invocation: Invocation): Promise<Outcome> {
  const { dir, option, flag } = invocation;
  const bare = (name = '') => name.toLowerCase().replace(/[-_ ]/g, '');
  const format = FORMATS.find((name) => bare(name) === bare(option('to')));
  if (!format) throw new Problem('usage', `--to takes ${listed(FORMATS, 'or')}.`);
  const out = option('out');
  if (out !== undefined && format !== 'markdown') {
    throw new Problem(
      'usage',
      `--out is for markdown only. ${TOOLS[format].label} reads ${TOOLS[format].place}.`,
    );
  }

  const file = seedPath(invocation);
  const current = await currentVersionOf(file, await loadSeed(file));
  const root = projectDir(invocation);
  const staleness = await stalenessOf(current.seed, root, { trusted: false });
  let plan: ExportPlan;
  if (format === 'markdown') {
    const text = markdownBrief(current.seed, staleness);
    if (out === undefined) {
      // The brief may be piped into an agent, so the note stays out of it.
      if (current.note && !flag('json')) process.stderr.write(`${current.note}\n`);
      return { json: { format, files: [], text, note: current.note }, text: text.trimEnd() };
    }
    plan = withConflicts(
      { files: [{ path: relative(root, resolve(dir, out)).replaceAll(sep, '/'), text }] },
      root,
    );
  } else plan = planExport(current, format, root, staleness);

  writeExport(plan, root, { overwrite: flag('force') });
  const files = plan.files.map(({ path }) => path);
  const note = [current.note, plan.note].filter(Boolean).join('\n') || undefined;
  return {
    json: { format, files, note },
    text: [...files.map((path) => `Wrote ${path}`), ...(note ? [note] : [])].join('\n'),
  };
}
