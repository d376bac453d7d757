import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { createFile, isInside, namesIn, replaceFile } from '../../store/files';
import { listed, slug } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { kiroRequirements } from '../exports/kiro';
import { openSpecDelta, openSpecProposal } from '../exports/openSpec';
import { type Outline, outlineOf } from '../exports/outline';
import { specKitSpec } from '../exports/specKit';
import type { Seed } from '../schema';

interface ExportFile {
  /** From the root of the workspace, with `/`. */
  path: string;
  text: string;
}

export interface ExportPlan {
  /** The first is the one to read. */
  files: ExportFile[];
  /** The paths among them that hold something else already. */
  conflicts: string[];
  /** Something left for the user to do. */
  note?: string | undefined;
}

type Planner = (outline: Outline, name: string, root: string) => Omit<ExportPlan, 'conflicts'>;

const FEATURE_POINTER = '.specify/feature.json';

/** The tools that keep specifications in folders of their own. A Markdown brief goes wherever the user says. */
export const TOOLS = {
  'spec-kit': { label: 'Spec Kit', place: 'specs/NNN-name/spec.md', plan: planSpecKit },
  kiro: {
    label: 'Kiro',
    place: '.kiro/specs/name/requirements.md',
    plan: (outline, name) => ({
      files: [{ path: `.kiro/specs/${name}/requirements.md`, text: kiroRequirements(outline) }],
    }),
  },
  openspec: {
    label: 'OpenSpec',
    place: 'openspec/changes/name/',
    plan: (outline, name) => ({
      files: [
        { path: `openspec/changes/${name}/proposal.md`, text: openSpecProposal(outline, name) },
        { path: `openspec/changes/${name}/specs/${name}/spec.md`, text: openSpecDelta(outline) },
      ],
    }),
  },
} satisfies Record<string, { label: string; place: string; plan: Planner }>;
export type Tool = keyof typeof TOOLS;

function planSpecKit(outline: Outline, name: string, root: string): ReturnType<Planner> {
  const features = namesIn(join(root, 'specs'));
  // Features named by a timestamp take no number.
  const last = features.reduce(
    (most, entry) => Math.max(most, Number(/^\d{3,6}(?=-)/.exec(entry)?.[0] ?? 0)),
    0,
  );
  const feature = `${String(last + 1).padStart(3, '0')}-${name}`;
  const spec = { path: `specs/${feature}/spec.md`, text: specKitSpec(outline, feature) };
  if (existsSync(join(root, FEATURE_POINTER))) {
    const note = `${FEATURE_POINTER} was left as it is. To work on this feature, set its feature_directory to "specs/${feature}".`;
    return { files: [spec], note };
  }
  const pointer = `${JSON.stringify({ feature_directory: `specs/${feature}` }, null, 2)}\n`;
  return { files: [spec, { path: FEATURE_POINTER, text: pointer }] };
}

/** Works out what an export would write, and writes nothing. */
export function planExport(seed: Seed, seedPath: string, tool: Tool, root: string): ExportPlan {
  const plan = TOOLS[tool].plan(outlineOf(seed), nameOf(seed, seedPath), root);
  for (const { path } of plan.files) refuseEscape(root, path);
  return withConflicts(plan, root);
}

export function withConflicts(plan: Omit<ExportPlan, 'conflicts'>, root: string): ExportPlan {
  const isTaken = ({ path, text }: ExportFile) =>
    existsSync(resolve(root, path)) && !holds(resolve(root, path), text);
  return { ...plan, conflicts: plan.files.filter(isTaken).map(({ path }) => path) };
}

function holds(path: string, text: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true && readFileSync(path, 'utf8') === text;
}

/** Writes nothing at all if something would be lost, unless the user has agreed to that. */
export function writeExport(
  { files, conflicts }: ExportPlan,
  root: string,
  { overwrite }: { overwrite: boolean },
): void {
  const folder = conflicts.find((path) =>
    statSync(resolve(root, path), { throwIfNoEntry: false })?.isDirectory(),
  );
  if (folder !== undefined) {
    throw new Problem(
      'not-a-file',
      `Nothing was written, because ${resolve(root, folder)} is a folder. Name a file, or move the folder.`,
    );
  }
  if (conflicts.length > 0 && !overwrite) {
    throw new Problem(
      'exists',
      `Nothing was written, because it would replace ${listed(conflicts)}. Pass --force to allow that.`,
    );
  }
  for (const { path, text } of files) {
    const target = resolve(root, path);
    if (conflicts.includes(path)) replaceFile(target, text);
    else if (!createFile(target, text) && !holds(target, text)) {
      throw new Problem('exists', `${path} appeared in the meantime, and was left as it is. Export again.`);
    }
  }
}

/** These tools take only ASCII in a name. */
function nameOf(seed: Seed, seedPath: string): string {
  const stem = basename(seedPath).replace(/(\.draft)?\.ya?ml$/i, '');
  const names = [/^seed(_[\da-f]+)?$/.test(stem) ? '' : stem, seed.goal, seed.metadata.seed_id ?? ''];
  const ascii = names.map((name) =>
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^a-z\d]+/gi, ' ')
      .replace(/^[^a-z]+/i, ''),
  );
  return slug(ascii.find((name) => name !== '') ?? '', 'feature');
}

/** A repository can hold a link named `specs` that leads anywhere. */
function refuseEscape(root: string, path: string): void {
  let folder = dirname(join(root, path));
  while (!existsSync(folder)) folder = dirname(folder);
  if (!isInside(realpathSync(root), realpathSync(folder))) {
    throw new Problem(
      'outside-workspace',
      `${path} would land outside the workspace, through a link. Replace the link with a folder.`,
    );
  }
}
