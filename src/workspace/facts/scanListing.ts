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
import { doubted, type Finding } from './Finding';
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
    findings: stated,
  } = await ownCode(listing, await readManifests(listing, pause), pause);

  onProgress('Reading the code');
  const all = [
    ...stated.filter(({ ifImported }) => !ifImported),
    ...(await readCode(listing, sources, stated, pause)),
    ...(await languagesOf(listing, sources, census, pause)),
  ];
  const chosen = chooseInstallers(withoutParts(all)).map((finding) => ({
    ...doubtedInSubmodule(finding, listing),
    isMinor: isMinor(finding, census),
  }));
  await pause();
  const facts = await settle(await withCommands(chosen, listing, pause), census, pause);
  const projectType = (await holdsCode(listing, pause)) ? 'brownfield' : 'greenfield';
  return { projectType, facts, notices: listing.notices.list() };
}

function withoutParts(findings: Finding[]): Finding[] {
  const present = new Set(
    findings.filter(({ support }) => support !== 'mentioned').map(({ value }) => value),
  );
  return findings.filter((finding) => !present.has(technologyOf(finding)?.partOf ?? ''));
}

/** A submodule is as likely to be someone else's code as the product's own. */
function doubtedInSubmodule(finding: Finding, listing: Listing): Finding {
  return listing.isInSubmodule(finding.evidence.file) ? doubted(finding) : finding;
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
