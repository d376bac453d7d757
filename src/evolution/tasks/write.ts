import { basename } from 'node:path';
import { seedFrom } from '../../seed/files/loadSeed';
import { MOST_SEED_BYTES } from '../../seed/readSeed';
import type { Seed } from '../../seed/schema';
import { writeSeed } from '../../seed/writeSeed';
import { saveSeed } from '../../store/seedFiles';
import { counted, slug } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { inheritResults } from '../../verify/resultsFile';
import { applyChanges } from '../changes/applyChanges';
import { contentsKey } from '../lineage/contents';
import { roundOn, seedFile, type SeedFile, seedIdFrom } from '../lineage/family';
import { judge } from '../lineage/judge';
import { lineageOf } from '../lineage/lineage';
import type { GenerationRecord } from '../lineage/record';
import { recordFor } from '../lineage/recordFor';
import { scoreAgain, scoreBasis } from '../lineage/scoring';
import type { Signal } from '../lineage/signal';
import { stamp } from '../lineage/stamp';
import { withLeanTrace } from '../lineage/withLeanTrace';
import type { EvolutionEvent } from '../log/events';
import { saveLineage } from '../log/lineageFile';
import type { Run } from '../log/state';
import { checksFor } from './checksFor';
import type { Conclusion, Performer, Work } from './task';

/** Wonder, Reflect and the score. Reading a build takes more, which the run's own average then shows. */
const USUAL_CALLS = 3;

/** The changes go to the parent as it is on disk now, so an edit made in mid-generation is kept. */
export const write: Performer = async (work) => {
  const parent = work.lineage.last;
  const record = recordFor(work.run.draft, parent);
  const changed = applyChanges(parent.seed, record, await checksFor(work, record));
  return changed ? writeGeneration(changed, work) : recordRound(record, work);
};

/** The same for every try, so that a crash or a second process cannot write a generation twice. */
const idFor = ({ nonce, written }: Run) => seedIdFrom(`${nonce} ${written}`);

/** A round that changed nothing counts as a generation, and needs no copy of the seed. */
function recordRound(record: GenerationRecord, work: Work): Conclusion {
  const parent = work.lineage.last;
  const round = {
    id: idFor(work.run).replace('seed', 'round'),
    seed_id: parent.id,
    created_at: new Date().toISOString(),
    contents: contentsKey(parent.seed),
    record,
  };
  return () => [{ type: 'roundRecorded', round: round.id }, ...extendLineage(roundOn(parent, round), work)];
}

const fits = (text: string) => Buffer.byteLength(text) <= MOST_SEED_BYTES;

async function writeGeneration(changed: Seed, work: Work): Promise<Conclusion> {
  const { run, options } = work;
  const { first, last: parent } = work.lineage;
  const basis = scoreBasis(changed);
  // The score is logged first, so that a failed write costs no second call.
  if (run.draft.scored?.basis !== basis) {
    const evolver = await work.evolver();
    const score = await scoreAgain(changed, parent.seed, {
      author: evolver.name,
      estimate: evolver.estimates,
      rate: (seed, dimensions) => evolver.rate(work, seed, dimensions),
    });
    return () => [{ type: 'scored', score, basis }];
  }

  const id = idFor(run);
  const identity = { id, parentId: parent.id, createdAt: new Date().toISOString() };
  const child = stamp(changed, run.draft.scored.score, identity);
  const whole = writeSeed(child, parent.text);
  const text = fits(whole) ? whole : writeSeed(withLeanTrace(child), parent.text);
  if (!fits(text))
    throw new Problem(
      'too-large',
      `The next generation would be too large for a seed. Move part of ${parent.path} to another seed, then retry.`,
    );
  const seed = seedFrom(text, 'The next generation');
  const name = `${slug(basename(first.path).replace(/(\.draft)?\.\w+$/, ''), 'seed')}-g${parent.number + 1}`;
  return () => {
    const path = saveSeed(options.root, { name, draft: seed.metadata.degraded, id, text });
    inheritResults(options.root, parent.path, path);
    return [{ type: 'seedWritten', path }, ...extendLineage(seedFile(path, seed, text), work)];
  };
}

/** Saves the lineage with its newest member, and gives the end of the run if that is due. */
function extendLineage(newest: SeedFile, { lineage, run, options }: Work): EvolutionEvent[] {
  const extended = lineageOf([lineage.first, ...lineage.generations.slice(1), newest]);
  const signal = judge(extended, options.stagnationWindow?.());
  saveLineage(options.root, extended, signal);
  return endingOf(run, signal);
}

/** A generation begins only if the budget has room for all of it. */
function endingOf({ plan, written, calls, modelDeclined }: Run, { outcome }: Signal): EvolutionEvent[] {
  const spent = (budget: string): EvolutionEvent[] => [
    { type: 'ended', note: `The run stopped at its budget of ${budget}.` },
  ];
  if (outcome !== 'continue' || plan.generations === 1) return [{ type: 'ended' }];
  if (written + 1 >= plan.generations) return spent(counted(plan.generations, 'generation'));
  const needed = Math.max(USUAL_CALLS, calls / (written + 1));
  const isShort = plan.calls !== undefined && calls > 0 && !modelDeclined && calls + needed > plan.calls;
  return isShort ? spent(counted(plan.calls ?? 0, 'model call')) : [];
}
