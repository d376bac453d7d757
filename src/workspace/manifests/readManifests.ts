import { counted } from '../../text/phrases';
import type { Clue } from '../facts/Clue';
import type { Listing } from '../files/Listing';
import { depthOf } from '../files/paths';
import type { Role } from '../files/roles';
import { TextFile } from '../files/TextFile';
import { Malformed } from '../formats/Malformed';
import { LIMITS } from '../limits';
import { forEachPaced, loadAhead, type Pause } from '../pace';
import { formatOf } from './formats';
import { Manifest, type Reader } from './Manifest';

/** What a manifest outside the product's own code may still tell. */
function admitted(clues: Clue[], role: Role, isCompose: boolean): Clue[] {
  if (role === 'product') return clues;
  if (role === 'test') return clues.filter(({ kind }) => kind === 'testRunner');
  return clues
    .filter(({ kind }) => kind === 'runtime' || (kind === 'database' && isCompose))
    .map((clue) => ({
      ...clue,
      folder: '',
      support: clue.kind === 'runtime' ? 'mentioned' : 'implied',
      weight: clue.kind === 'runtime' ? 1 : -1,
    }));
}

export interface ManifestFindings {
  clues: Clue[];
  /** Folders that their own manifest shows to be no part of the product. */
  aside: string[];
}

export async function readManifests(listing: Listing, pause: Pause): Promise<ManifestFindings> {
  const candidates: (NonNullable<ReturnType<typeof formatOf>> & {
    path: string;
    role: Role;
    depth: number;
  })[] = [];
  await forEachPaced(listing.notAside, pause, (path) => {
    const format = formatOf(path);
    if (!format) return;
    const role = listing.manifestRole(format.folder);
    if (role !== 'aside') candidates.push({ ...format, path, role, depth: depthOf(path) });
  });
  const leftOut = candidates.sort((a, b) => a.depth - b.depth).splice(LIMITS.manifests);
  if (leftOut.length > 0) {
    listing.notices.add({
      message: `Only the ${LIMITS.manifests} manifests nearest the root were read, which left out ${counted(leftOut.length, 'other')}.`,
    });
  }

  const result: ManifestFindings = { clues: [], aside: [] };
  const load = async ({ path, use }: (typeof candidates)[number]) => {
    if (typeof use === 'function') return listing.read(path, listing.notices);
    return (await listing.exists(path)) ? new TextFile(path, '') : undefined;
  };
  for await (const [{ use, folder, role, path }, file] of loadAhead(candidates, pause, load)) {
    if (!file) continue;
    const manifest = new Manifest(file, folder, listing, pause);
    if (typeof use === 'function') await read(manifest, use);
    else manifest.add(use.support, use.kind, use.value, undefined, { weight: -1 });
    if (manifest.isAside) result.aside.push(folder);
    else result.clues.push(...admitted(manifest.clues, role, path.includes('compose')));
  }
  return result;
}

async function read(manifest: Manifest, reader: Reader): Promise<void> {
  try {
    await reader(manifest);
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    const file = manifest.file.path;
    manifest.listing.notices.add({
      message: `${file} was left out because ${error.message}.`,
      file,
      line: error.line,
    });
  }
}
