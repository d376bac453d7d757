import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createFile, isInside, replaceFile } from '../../store/files';
import { listed } from '../../text/phrases';
import { Problem } from '../../text/problem';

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

/** A repository can hold a link named `specs` that leads anywhere. */
export function refuseEscape(root: string, path: string): void {
  let folder = dirname(join(root, path));
  while (!existsSync(folder)) folder = dirname(folder);
  if (!isInside(realpathSync(root), realpathSync(folder))) {
    throw new Problem(
      'outside-workspace',
      `${path} would land outside the workspace, through a link. Replace the link with a folder.`,
    );
  }
}
