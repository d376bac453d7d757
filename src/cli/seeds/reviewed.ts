import { basename } from 'node:path';
import { readSeedText, seedFrom } from '../../seed/files/loadSeed';
import { readSeed } from '../../seed/readSeed';
import { replaceFile } from '../../store/files';
import { Problem } from '../../text/problem';
import { testsStillFit } from '../../verify/anotherLook';
import { forgetRewording, savedResults, type SeedAt } from '../../verify/results';
import { tagsOf } from '../../verify/tags';

/** Records that the tests of reworded criteria still fit. `names` are tags or numbers, with commas between. */
export async function markReviewed(at: SeedAt, names: string): Promise<SeedAt> {
  const [tags, latest] = [tagsOf(at.seed), savedResults(at)];
  const indexes = names.split(',').map((written) => {
    const name = written.trim();
    const index = /^\d+$/.test(name) ? Number(name) - 1 : tags.indexOf(name);
    if (latest[index]) return index;
    throw new Problem(
      'usage',
      `The seed has no criterion "${name}". Give --reviewed a criterion's tag, or its number from 1 to ${latest.length}.`,
    );
  });

  const original = await readSeedText(at.path);
  let text = original;
  for (const index of new Set(indexes.filter((each) => latest[each]?.formerly))) {
    const { seed, root } = readSeed(text);
    const [edit] = seed && root ? testsStillFit({ text, seed, root }, index) : [];
    if (edit) text = text.slice(0, edit.start) + edit.text + text.slice(edit.end);
    else await forgetRewording(at, index);
  }
  if (text === original) return at;
  const seed = seedFrom(text, basename(at.path));
  replaceFile(at.path, text);
  // Only the trace is new. The commands stay those that the user has seen.
  return { ...at, seed: { ...at.seed, trace: seed['trace'] } };
}
