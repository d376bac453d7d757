import { LANGUAGE_LABELS } from '../catalogue/languages';
import type { Source } from '../files/Listing';
import { extensionOf, folderOf, foldersAbove } from '../files/paths';
import { forEachPaced, type Pause } from '../pace';

const ANY = '*';

/** How many of the product's source files each folder holds, at any depth, by language and by extension. */
export class Census {
  readonly #counts = new Map<string, Map<string, number>>();

  static async of(sources: readonly Source[], pause: Pause): Promise<Census> {
    const census = new Census();
    const tallies = new Map<string, Map<string, number>[]>();
    await forEachPaced(sources, pause, ({ path, language, role }) => {
      if (role !== 'product' || /\.d\.[cm]?ts$/.test(path)) return;
      const folder = folderOf(path);
      const above = tallies.get(folder) ?? [...foldersAbove(path)].map((holder) => census.#tally(holder));
      tallies.set(folder, above);
      const keys = new Set([language, extensionOf(path), LANGUAGE_LABELS.has(language) ? ANY : language]);
      for (const tally of above) for (const key of keys) tally.set(key, (tally.get(key) ?? 0) + 1);
    });
    return census;
  }

  /** `kinds` is a list of languages or extensions. Without it, files in any programming language count. */
  count(folder: string, kinds = ANY): number {
    const tally = this.#counts.get(folder);
    return kinds.split(' ').reduce((sum, kind) => sum + (tally?.get(kind) ?? 0), 0);
  }

  #tally(folder: string): Map<string, number> {
    const tally = this.#counts.get(folder) ?? new Map<string, number>();
    this.#counts.set(folder, tally);
    return tally;
  }
}
