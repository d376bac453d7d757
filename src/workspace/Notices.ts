import type { Scan } from '../interview/facts';
import { counted } from '../text/phrases';
import type { Skipped } from './files/readFile';
import { LIMITS } from './limits';

/** What a scan has to admit: broken files, and what it left out. */
export class Notices {
  readonly #all: Scan['notices'] = [];

  add(notice: Scan['notices'][number]): void {
    this.#all.push(notice);
  }

  leftOut(file: string, { because }: Skipped): void {
    if (because) this.add({ message: `${file} was left out because ${because}.`, file });
  }

  tooDeep(folder: string): void {
    this.leftOut(folder, { because: `it is more than ${LIMITS.folderDepth} folders deep` });
  }

  list(): Scan['notices'] {
    const more = this.#all.length - LIMITS.notices;
    if (more <= 0) return [...this.#all];
    return [...this.#all.slice(0, LIMITS.notices), { message: `${counted(more, 'more notice')} not shown.` }];
  }
}
