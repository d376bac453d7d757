import { bindsAnyChange } from '../../language/english/ruleWords';
import { featuresOf } from '../../seed/files/features';
import { isNonGoal } from '../../seed/nonGoals';
import { readSeed } from '../../seed/readSeed';
import type { Seed } from '../../seed/schema';
import { BUILDER_PREFIX } from '../../seed/trace';
import { oneLine } from '../../text/phrases';
import type { Listing } from '../files/Listing';
import { TextFile } from '../files/TextFile';
import { Malformed } from '../formats/Malformed';
import { parse } from '../formats/parse';
import { loadAhead, type Pause } from '../pace';
import { ownTermsOf } from '../search/terms';
import type { Candidate } from './Candidate';

const MOST_SEEDS = 500;
/** A parser cannot pause, so a longer seed is read without its trace. */
const LONG_SEED = 24_000;

/** The requirements of each feature's current seed that bear on the idea, or that are not about that feature at all. */
export async function seedRules(listing: Listing, idea: string, pause: Pause): Promise<Candidate[]> {
  const asked = ownTermsOf(idea);
  const shared = (text: string) => ownTermsOf(text).filter((term) => asked.includes(term)).length;
  const candidates: Candidate[] = [];
  for (const { title, current } of featuresOf(await seedsIn(listing, pause))) {
    const { seed, file } = current;
    if (seed.metadata.degraded) continue;
    // Two features often share a noun: "Export orders" has nothing to say about "Cancel an order".
    const subject = ownTermsOf(title);
    const isRelated = asked.includes(subject[0] ?? '') || shared(`${title} ${seed.goal}`) >= 2;
    for (const { text, line } of await constraintsOf(file, pause)) {
      await pause();
      // What one change left out, or left open, says nothing about the next.
      if (isNonGoal(text) || text.startsWith(BUILDER_PREFIX)) continue;
      const topic = shared(text);
      const isOnTopic = topic >= (isRelated || asked.length === 1 ? 1 : 2);
      if (isOnTopic || (bindsAnyChange(text) && !ownTermsOf(text).some((term) => subject.includes(term))))
        candidates.push({ rule: { text, ...file.cite(line) }, score: 0.9 * (topic + 0.2), isOnTopic });
    }
  }
  return candidates;
}

/** A broken seed is passed over: the seed checker is the one to complain. */
async function seedsIn(listing: Listing, pause: Pause) {
  const versions: { path: string; seed: Seed; file: TextFile }[] = [];
  const paths = listing.seeds.slice(0, MOST_SEEDS);
  for await (const [path, file] of loadAhead(paths, pause, (each) => listing.read(each))) {
    if (!file) continue;
    // Without an id of its own, a seed is known by a hash of all of it.
    const canSkipTrace = file.text.length > LONG_SEED && /\bseed_id:/.test(file.text);
    const { text } = canSkipTrace ? withKeys(file, (key) => key !== 'trace') : file;
    const { seed } = readSeed(text);
    if (seed) versions.push({ path, seed, file });
  }
  return versions;
}

async function constraintsOf(file: TextFile, pause: Pause): Promise<{ text: string; line: number }[]> {
  try {
    const tree = await parse(
      'YAML',
      withKeys(file, (key) => key === 'constraints'),
      pause,
    );
    return tree.all('constraints', '*').map(({ text, line }) => ({ text: oneLine(text), line }));
  } catch (error) {
    if (error instanceof Malformed) return [];
    throw error;
  }
}

/** The file with its other top-level sections blanked, so that lines keep their numbers. */
function withKeys(file: TextFile, isWanted: (key: string) => boolean): TextFile {
  let isKept = true;
  const lines = file.lines.map((line) => {
    const key = /^["']?(\w+)["']?:/.exec(line)?.[1];
    if (key) isKept = isWanted(key);
    return isKept ? line : '';
  });
  return new TextFile(file.path, lines.join('\n'));
}
