// Paths here are relative to the workspace and use `/`. The root folder is the empty string.

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export const inFolder = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

export const isWithin = (path: string, folder: string): boolean =>
  folder === '' || path === folder || path.startsWith(`${folder}/`);

export function depthOf(path: string): number {
  let depth = 0;
  for (let at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) depth += 1;
  return depth;
}

export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') ? path.slice(dot + 1).toLowerCase() : '';
}

/** The folders that hold a path, from the nearest up to the root. */
export function* foldersAbove(path: string): Generator<string> {
  for (let rest = path; rest !== '';) yield (rest = folderOf(rest));
}

/** A path as a model may write it, such as `.\src\a.ts:12`, in our spelling. `..` and a leading `/` stay, and so name no file. */
export function tidyPath(written: string): string {
  const path = written
    .trim()
    .replace(/^["'`]|["'`]$/g, '')
    .replace(/(?::|#L)\d{1,9}(?:[-:]L?\d{1,9})?$/, '')
    .replaceAll('\\', '/');
  const parts = path.split('/').filter((part) => part !== '' && part !== '.');
  return (path.startsWith('/') && parts.length > 0 ? '/' : '') + parts.join('/');
}
