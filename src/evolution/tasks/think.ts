import { admitChanges } from '../changes/admitChanges';
import { admitQuestions } from '../changes/admitQuestions';
import { exchangesOf } from '../log/state';
import type { Task } from './task';

export const wonder: Task = async (work) => {
  const evolver = await work.evolver();
  const { questions, tensions } = await evolver.wonder(work);
  const admitted = admitQuestions(questions, work.lineage);
  return () => [{ type: 'wondered', author: evolver.interviewer.name, tensions, ...admitted }];
};

export const reflect: Task = async (work) => {
  const { draft, plan } = work.run;
  const exchanges = exchangesOf(draft);
  const reflection = { exchanges, tensions: draft.wonder?.tensions ?? [], unattended: !plan.review };
  const proposed = await (await work.evolver()).reflect(work, reflection);
  const changes = admitChanges(proposed, exchanges, work.lineage);
  return () => [{ type: 'reflected', changes }];
};
