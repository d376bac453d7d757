import { counted } from '../text/phrases';
import type { Skipped } from './files/readFile';
import { LIMITS } from './limits';
import type { Scan } from './survey';

/** What a scan has to admit: broken files, and what it left out. */
export class Notices {
  /** By message, since a search may read the manifests again. */
  readonly #all = new Map<string, Scan['notices'][number]>();

  add(notice: Scan['notices'][number]): void {
    this.#all.set(notice.message, notice);
  }

  leftOut(file: string, { because }: Skipped): void {
    if (because) this.add({ message: `${file} was left out because ${because}.`, file });
  }

  tooDeep(folder: string): void {
    this.leftOut(folder, { because: `it is more than ${LIMITS.folderDepth} folders deep` });
  }

  list(): Scan['notices'] {
    const shown = [...this.#all.values()].slice(0, LIMITS.notices);
    const more = this.#all.size - shown.length;
    return more === 0 ? shown : [...shown, { message: `${counted(more, 'more notice')} not shown.` }];
  }
}
