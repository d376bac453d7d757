import { counted } from '../../text/phrases';
import { languageOf } from '../catalogue/languages';
import { technologyOf } from '../catalogue/technologies';
import { readCode } from '../code/readCode';
import type { Listing } from '../files/Listing';
import { formatOf } from '../manifests/formats';
import { readManifests } from '../manifests/readManifests';
import type { Pause } from '../pace';
import type { Scan } from '../survey';
import { withCommands } from './commands';
import { doubted, type Clue } from './Clue';
import { chooseInstallers } from './installers';
import { isMinor, languagesOf } from './languages';
import { ownCode } from './ownCode';
import { settle } from './settle';

export async function scanListing(
  listing: Listing,
  pause: Pause,
  onProgress: (message: string) => void,
): Promise<Scan> {
  onProgress(`Reading the manifests among ${counted(listing.paths.length, 'file')}`);
  const {
    sources,
    census,
    clues: stated,
  } = await ownCode(listing, await readManifests(listing, pause), pause);

  onProgress('Reading the code');
  const all = [
    ...stated.filter(({ ifImported }) => !ifImported),
    ...(await readCode(listing, sources, stated, pause)),
    ...(await languagesOf(listing, sources, census, pause)),
  ];
  const chosen = chooseInstallers(withoutParts(all)).map((clue) => ({
    ...doubtedInSubmodule(clue, listing),
    isMinor: isMinor(clue, census),
  }));
  await pause();
  const facts = await settle(await withCommands(chosen, listing, pause), census, pause);
  const projectType = (await holdsCode(listing, pause)) ? 'brownfield' : 'greenfield';
  return { projectType, facts, notices: listing.notices.list() };
}

function withoutParts(clues: Clue[]): Clue[] {
  const present = new Set(clues.filter(({ support }) => support !== 'mentioned').map(({ value }) => value));
  return clues.filter((clue) => !present.has(technologyOf(clue)?.partOf ?? ''));
}

/** A submodule is as likely to be someone else's code as the product's own. */
function doubtedInSubmodule(clue: Clue, listing: Listing): Clue {
  return listing.isInSubmodule(clue.evidence.file) ? doubted(clue) : clue;
}

/** Hidden folders hold the settings and hooks of editors, agents and CI, and a README comes before any code. */
const NO_PROJECT_YET = /(^|\/)\.[^/]*\/|\.md$/i;

async function holdsCode(listing: Listing, pause: Pause): Promise<boolean> {
  for (const path of listing.paths) {
    await pause();
    if (!NO_PROJECT_YET.test(path) && (languageOf(path) ?? formatOf(path)) && (await listing.exists(path)))
      return true;
  }
  return false;
}
