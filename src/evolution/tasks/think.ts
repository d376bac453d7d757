import { admitChanges } from '../changes/admitChanges';
import { admitQuestions } from '../changes/admitQuestions';
import { exchangesOf, reportsOf } from '../log/state';
import type { Performer } from './task';
import { withAdoptions } from './withAdoptions';

export const wonder: Performer = async (given) => {
  const work = withAdoptions(given);
  const evolver = await work.evolver();
  const { questions, tensions } = await evolver.wonder(work, reportsOf(work.run.draft));
  const admitted = admitQuestions(questions, work.lineage, reportsOf(work.run.draft));
  return () => [{ type: 'wondered', author: evolver.name, tensions, ...admitted }];
};

export const reflect: Performer = async (given) => {
  const work = withAdoptions(given);
  const { draft, plan } = work.run;
  const exchanges = exchangesOf(draft);
  const reflection = { exchanges, tensions: draft.wonder?.tensions ?? [], unattended: !plan.review };
  const proposed = await (await work.evolver()).reflect(work, reflection);
  const changes = admitChanges(proposed, exchanges, work.lineage);
  return () => [{ type: 'reflected', changes }];
};
