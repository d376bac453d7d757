import { type FSWatcher, readdirSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';

/**
 * Reports each path that changes among a folder's interviews, seeds, generations and results, even if `.ouroboros` does not exist yet.
 * The editor's own watcher will not do: on Linux it stays blind to a folder that is made along with its parent.
 */
export function watchStore(root: string, onChange: (path: string) => void): { dispose(): void } {
  const store = join(root, '.ouroboros');
  const folders = [
    store,
    ...['interviews', 'seeds', 'generations', 'results'].map((name) => join(store, name)),
  ];
  const watched = new Map<string, { identity: string; watcher: FSWatcher }>();

  /** Gives what the folder holds, if it was not being watched. */
  function attach(folder: string): string[] {
    try {
      const { ino, birthtimeMs } = statSync(folder);
      const identity = `${ino} ${birthtimeMs}`;
      if (watched.get(folder)?.identity === identity) return [];
      detach(folder);
      const watcher = watch(folder, (_event, name) => name && notice(join(folder, name)));
      watched.set(folder, { identity, watcher: watcher.on('error', () => detach(folder)) });
      return readdirSync(folder).map((name) => join(folder, name));
    } catch {
      // It is not there. Its parent's watcher tells when it comes.
      detach(folder);
      return [];
    }
  }

  function detach(folder: string): void {
    watched.get(folder)?.watcher.close();
    watched.delete(folder);
  }

  function notice(path: string): void {
    if (!path.startsWith(store)) return;
    onChange(path);
    // Files can arrive in a new folder before it is watched.
    if (folders.includes(path)) attach(path).forEach(notice);
  }

  for (const folder of [root, ...folders]) attach(folder);
  return { dispose: () => [root, ...folders].forEach(detach) };
}
