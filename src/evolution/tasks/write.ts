import { basename } from 'node:path';
import { dimensionsOf } from '../../ambiguity/policy';
import { isUsableRating, type Score } from '../../ambiguity/score';
import { projectTypeOf } from '../../interview/log/state';
import { seedFrom } from '../../seed/files/loadSeed';
import type { Seed } from '../../seed/schema';
import { writeSeed } from '../../seed/writeSeed';
import { saveSeed } from '../../store/seedFiles';
import { counted, slug } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { applyChanges } from '../changes/applyChanges';
import { seedFile, seedIdFrom } from '../lineage/family';
import { judge, lineageOf } from '../lineage/lineage';
import { recordFor } from '../lineage/recordFor';
import { scoreAgain, scoreBasis } from '../lineage/scoring';
import type { Signal } from '../lineage/signal';
import { stamp } from '../lineage/stamp';
import type { EvolutionEvent } from '../log/events';
import { saveResults } from '../log/resultsFile';
import type { Run } from '../log/state';
import type { Task, Work } from './task';

/** Wonder, Reflect and the score. */
const CALLS_PER_GENERATION = 3;

/** The changes go to the parent as it is on disk now, so an edit made in mid-generation is kept. */
export const write: Task = async (work) => {
  const { run, options } = work;
  const { generations, first, last: parent } = work.lineage;
  const changed = applyChanges(parent.seed, recordFor(run.draft, parent));
  const basis = seedIdFrom(scoreBasis(changed));
  // The score is logged first, so that a failed write costs no second call.
  if (run.draft.scored?.basis !== basis) {
    const score = await scoreOf(changed, work);
    return () => [{ type: 'scored', score, basis }];
  }

  // The same for every try, so that a crash or a second process cannot write it twice.
  const id = seedIdFrom(`${run.nonce} ${run.written}`);
  const text = writeSeed(
    stamp(changed, run.draft.scored.score, { id, parentId: parent.id, createdAt: new Date().toISOString() }),
  );
  const seed = seedFrom(text, 'The next generation');
  const name = `${slug(basename(first.path).replace(/(\.draft)?\.\w+$/, ''), 'seed')}-g${parent.number + 1}`;
  return () => {
    const path = saveSeed(options.root, { name, draft: seed.metadata.degraded, id, text });
    const lineage = lineageOf([first, ...generations.slice(1), seedFile(path, seed)], undefined);
    const signal = judge(lineage, options.stagnationWindow?.());
    saveResults(options.root, lineage, signal);
    return [{ type: 'seedWritten', path }, ...endingOf(run, signal)];
  };
};

async function scoreOf(seed: Seed, work: Work): Promise<Score> {
  const { interviewer } = await work.evolver();
  const { workspace, signal, countUsage } = work;
  return scoreAgain(seed, work.lineage.last.seed, {
    author: interviewer.name,
    estimate: interviewer.estimates,
    async rate(state) {
      const { ratings } = await interviewer.plan({
        state,
        workspace,
        signal,
        countUsage,
        showQuestion: () => undefined,
      });
      if (dimensionsOf(projectTypeOf(state)).every((name) => isUsableRating(ratings[name]?.clarity)))
        return ratings;
      throw new Problem(
        'bad-reply',
        `${interviewer.name} did not rate the new seed between 0 and 1. Retry, or choose another model.`,
      );
    },
  });
}

/** A generation begins only if the budget has room for all of it. */
function endingOf({ plan, written, calls, modelDeclined }: Run, { outcome }: Signal): EvolutionEvent[] {
  const spent = (budget: string): EvolutionEvent[] => [
    { type: 'ended', note: `The run stopped at its budget of ${budget}.` },
  ];
  if (outcome !== 'continue' || plan.generations === 1) return [{ type: 'ended' }];
  if (written + 1 >= plan.generations) return spent(counted(plan.generations, 'generation'));
  const isShort =
    plan.calls !== undefined && calls > 0 && !modelDeclined && calls + CALLS_PER_GENERATION > plan.calls;
  return isShort ? spent(counted(plan.calls ?? 0, 'model call')) : [];
}
