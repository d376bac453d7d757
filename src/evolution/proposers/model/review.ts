import * as z from 'zod';
import { type LaneAdvice, REVIEW_LANES } from '../../../interview/ledger/advice';
import { line, list } from '../../../interviewers/model/shapes';
import { askFor } from '../../../llm/askFor';
import type { ChatModel } from '../../../llm/chatModel';
import { listed } from '../../../text/phrases';
import { hindrancesOf } from '../../lineage/judge';
import type { Step } from '../port';
import { DOSSIER_RULES, dossierOf, linksOnlyFrom } from './dossier';

const notes = list(line(200), 2);

const TASK = {
  name: 'stagnation_review',
  instructions: `A specification has stopped improving, though it is not done. Look for a way on from four sides. Give each side at most two notes of one short sentence, about the criteria that fail or the questions that are open. You decide nothing.
researcher: what nobody knows yet, and how to find it out.
contrarian: the criterion or constraint that may itself be wrong.
simplifier: what could be cut, split or put off.
architect: another structure under which the trouble would not arise.
${DOSSIER_RULES}`,
  reply: z.object({ researcher: notes, contrarian: notes, simplifier: notes, architect: notes }),
};

export async function review(model: ChatModel, step: Step): Promise<LaneAdvice[]> {
  const request = `What holds it back: ${listed(hindrancesOf(step.lineage)) || 'nothing that is known'}.`;
  const reply = await askFor(model, TASK, dossierOf(step.lineage, request), step);
  const clean = linksOnlyFrom(step.lineage.last.text);
  return REVIEW_LANES.map((lane) => {
    const given = reply[lane].filter(Boolean).map((text) => ({ text: clean(text) }));
    return { lane, status: given.length > 0 ? 'ran' : 'found-nothing', notes: given };
  });
}
