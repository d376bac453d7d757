import type { Scan } from '../../interview/facts';
import { counted } from '../../text/phrases';
import { languageOf } from '../catalogue/languages';
import { technologyOf } from '../catalogue/technologies';
import { readCode } from '../code/readCode';
import type { Listing, Source } from '../files/Listing';
import { folderOf, foldersAbove, inFolder } from '../files/paths';
import { formatOf } from '../manifests/formats';
import { readManifests } from '../manifests/readManifests';
import { forEachPaced, type Pause } from '../pace';
import { Census } from './Census';
import { withCommands } from './commands';
import { isStated, type Finding } from './Finding';
import { chooseInstallers } from './installers';
import { isWrittenIn, languagesOf } from './languages';
import { settle } from './settle';

export async function scanListing(
  listing: Listing,
  pause: Pause,
  onProgress: (message: string) => void,
): Promise<Scan> {
  onProgress(`Reading the manifests among ${counted(listing.paths.length, 'file')}`);
  const manifests = await readManifests(listing, pause);
  const aside = new Set([...manifests.aside, ...nativeShells(manifests.findings)]);
  const isOwn = (path: string) =>
    aside.size === 0 || ![...foldersAbove(path)].some((folder) => aside.has(folder));
  const sources: Source[] = [];
  await forEachPaced(listing.sources, pause, (source) => isOwn(source.path) && sources.push(source));
  const census = await Census.of(sources, pause);

  onProgress('Reading the code');
  const stated: Finding[] = [];
  await forEachPaced(
    manifests.findings,
    pause,
    (finding) => isOwn(finding.evidence.file) && isBorneOut(finding, census) && stated.push(finding),
  );
  const seen = [
    ...(await readCode(listing, sources, stated, pause)),
    ...(await languagesOf(listing, sources, census, pause)),
  ];
  const chosen = chooseInstallers([...stated.filter(({ ifImported }) => !ifImported), ...seen]);
  await pause();
  // A submodule is as likely to be someone else's code as the product's own.
  const weighed = chosen.map((finding): Finding =>
    isStated(finding) && listing.isInSubmodule(finding.evidence.file)
      ? { ...finding, support: 'implied' }
      : finding,
  );
  const facts = await settle(withCommands(weighed, listing), census, pause);
  const projectType = (await holdsCode(listing, pause)) ? 'brownfield' : 'greenfield';
  return { projectType, facts, notices: listing.notices.list() };
}

/** The native projects that a cross-platform framework generates around the product. */
function nativeShells(findings: Finding[]): string[] {
  const shells: Record<string, string[]> = {
    flutter: ['android', 'ios', 'macos', 'linux', 'windows', 'web'],
    'react-native': ['android', 'ios', 'macos', 'windows'],
  };
  return findings
    .filter(({ kind, support }) => kind === 'framework' && support === 'stated')
    .flatMap(
      ({ value, evidence }) => shells[value]?.map((name) => inFolder(folderOf(evidence.file), name)) ?? [],
    );
}

/** A Gemfile that only installs release tools does not make a Swift app a Ruby project. */
function isBorneOut(finding: Finding, census: Census): boolean {
  if (finding.kind === 'language') return isWrittenIn(finding, census);
  if (finding.needs) return census.count(finding.folder, finding.needs) > 0 || census.count('') === 0;
  const serves = technologyOf(finding)?.serves;
  if (!serves) return true;
  // A folder of nothing but manifests, such as `docker/`, speaks of the code elsewhere.
  const folder = census.count(finding.folder) > 0 ? finding.folder : '';
  return census.count(folder, serves) > 0 || census.count(folder) === 0;
}

async function holdsCode(listing: Listing, pause: Pause): Promise<boolean> {
  for (const path of listing.paths) {
    await pause();
    // Hidden folders hold the settings and hooks of editors, agents and CI.
    if (/(^|\/)\.[^/]*\//.test(path)) continue;
    if ((languageOf(path) ?? formatOf(path)) && (await listing.exists(path))) return true;
  }
  return false;
}
