import { basename } from 'node:path';
import { seedFrom } from '../../seed/files/loadSeed';
import { writeSeed } from '../../seed/writeSeed';
import { saveSeed } from '../../store/seedFiles';
import { shorten, slug } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { type Family, seedFile } from './family';

const fileNameFor = (name: string) => slug(name, 'seed');

/** Saves the text as it is, comments included. The same seed is never saved twice, and none is overwritten. */
export function adoptSeed(root: string, { files }: Family, text: string, name: string): string {
  const { id, seed } = seedFile('', seedFrom(text, name), text);
  const namesakes = files.filter((file) => file.id === id);
  const same = namesakes.find((file) => writeSeed(file.seed) === writeSeed(seed));
  if (same) return same.path;
  if (namesakes[0]) {
    throw new Problem(
      'seed-exists',
      `${namesakes[0].path} has the same seed_id and other content. Edit that file, or give this seed another id.`,
    );
  }
  // The id is the file's own text, and `saveSeed` makes a pattern of it.
  return saveSeed(root, { name: fileNameFor(name), draft: false, id: id.replace(/\W/g, '\\$&'), text });
}

/** The path of a seed, from its id or from the name that it was adopted under. */
export function findSeed(root: string, { files }: Family, idOrName: string): string {
  const name = fileNameFor(idOrName);
  const found =
    files.find(({ id }) => id === idOrName) ??
    files.find(({ path }) => basename(path).replace(/(\.draft)?\.ya?ml$/, '') === name);
  if (found) return found.path;
  throw new Problem(
    'no-such-lineage',
    `There is no lineage "${shorten(idOrName, 60)}" in ${root}. Give the id or the name of a seed in .ouroboros/seeds.`,
  );
}
