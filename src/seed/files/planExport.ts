import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../store/files';
import { decodeText } from '../../text/decode';
import { slug } from '../../text/phrases';
import { kiroRequirements, kiroTasks } from '../exports/kiro';
import { openSpecDelta, openSpecProposal, openSpecTasks } from '../exports/openSpec';
import { type Outline, outlineOf } from '../exports/outline';
import { specKitSpec } from '../exports/specKit';
import { keepTicks } from '../exports/tasks';
import { type CurrentVersion, stemOf } from './currentVersion';
import type { SeedVersion } from './features';
import type { Staleness } from './staleness';
import { type ExportPlan, refuseEscape, withConflicts } from './writeExport';

/** What the feature may be called, best first. */
type Names = [string, ...string[]];
type Planner = (outline: Outline, names: Names, root: string) => Omit<ExportPlan, 'conflicts'>;

const FEATURE_POINTER = '.specify/feature.json';

/** The tools that keep specifications in folders of their own. A Markdown brief goes wherever the user says. */
export const TOOLS = {
  'spec-kit': { label: 'Spec Kit', place: 'specs/NNN-name/spec.md', plan: planSpecKit },
  kiro: { label: 'Kiro', place: '.kiro/specs/name/', plan: planKiro },
  openspec: { label: 'OpenSpec', place: 'openspec/changes/name/', plan: planOpenSpec },
} satisfies Record<string, { label: string; place: string; plan: Planner }>;
export type Tool = keyof typeof TOOLS;

/** Works out what an export would write, and writes nothing. A feature that was exported before keeps its folder. */
export function planExport(
  { seed, versions }: Pick<CurrentVersion, 'seed' | 'versions'>,
  tool: Tool,
  root: string,
  staleness?: Staleness,
): ExportPlan {
  const [first = 'feature', ...later] = versions.map(nameOf);
  const plan = TOOLS[tool].plan(outlineOf(seed, staleness), [first, ...later], root);
  for (const { path } of plan.files) refuseEscape(root, path);
  return withConflicts(plan, root);
}

function planKiro(outline: Outline, names: Names, root: string): ReturnType<Planner> {
  const folder = `.kiro/specs/${nameIn(join(root, '.kiro/specs'), names)}`;
  return {
    files: [
      { path: `${folder}/requirements.md`, text: kiroRequirements(outline) },
      taskFile(root, folder, kiroTasks(outline)),
    ],
  };
}

function planOpenSpec(outline: Outline, names: Names, root: string): ReturnType<Planner> {
  const name = nameIn(join(root, 'openspec/changes'), names);
  const folder = `openspec/changes/${name}`;
  return {
    files: [
      { path: `${folder}/proposal.md`, text: openSpecProposal(outline, name) },
      { path: `${folder}/specs/${name}/spec.md`, text: openSpecDelta(outline, name) },
      taskFile(root, folder, openSpecTasks(outline)),
    ],
  };
}

function planSpecKit(outline: Outline, names: Names, root: string): ReturnType<Planner> {
  // Features named by a timestamp take no number.
  const numbered = namesIn(join(root, 'specs'))
    .filter((entry) => /^\d{3,6}-/.test(entry))
    .sort((a, b) => parseInt(b) - parseInt(a));
  const next = String(parseInt(numbered[0] ?? '0') + 1).padStart(3, '0');
  const feature =
    numbered.find((entry) => names.includes(entry.replace(/^\d+-/, ''))) ?? `${next}-${names[0]}`;
  const folder = `specs/${feature}`;
  const spec = { path: `${folder}/spec.md`, text: specKitSpec(outline, feature) };
  if (!existsSync(join(root, FEATURE_POINTER))) {
    const pointer = `${JSON.stringify({ feature_directory: folder }, null, 2)}\n`;
    return { files: [spec, { path: FEATURE_POINTER, text: pointer }] };
  }
  if (textOf(join(root, FEATURE_POINTER)).includes(`${folder}"`)) return { files: [spec] };
  const note = `${FEATURE_POINTER} was left as it is. To work on this feature, set its feature_directory to "${folder}".`;
  return { files: [spec], note };
}

function nameIn(folder: string, names: Names): string {
  return names.findLast((name) => existsSync(join(folder, name))) ?? names[0];
}

function taskFile(root: string, folder: string, text: string): ExportPlan['files'][number] {
  const path = `${folder}/tasks.md`;
  return { path, text: keepTicks(textOf(join(root, path)), text) };
}

function textOf(path: string): string {
  return existsSync(path) && statSync(path).isFile() ? decodeText(readFileSync(path)) : '';
}

/** These tools take only ASCII in a name. */
function nameOf({ path, seed }: SeedVersion): string {
  const stem = stemOf(path);
  // Of a generation's name in another script, only its number would be left.
  const isTelling = /[a-z]/i.test(stem.replace(/-g\d+$|^seed(_[\da-f]+)?$/, ''));
  const names = [isTelling ? stem : '', seed.goal, seed.metadata.seed_id ?? ''];
  const ascii = names.map((name) =>
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^a-z\d]+/gi, ' ')
      .replace(/^[^a-z]+/i, ''),
  );
  return slug(ascii.find((name) => name !== '') ?? '', 'feature');
}
