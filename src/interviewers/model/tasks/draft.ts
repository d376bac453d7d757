import * as z from 'zod';
import { restsOn } from '../../../language/grounding';
import { isUnusableReply } from '../../../llm/faults';
import { DATA_RULE } from '../../../llm/fence';
import { builtInInterviewer } from '../../builtin/builtInInterviewer';
import type { SeedDraft } from '../../port';
import { ask } from '../ask';
import { LANGUAGE_RULE, recordOf } from '../record';
import { line, list, requiredLine } from '../shapes';
import type { ModelTurn } from '../tools';

const Field = z.object({
  entry: line(8),
  name: line(60),
  type: z
    .enum(['string', 'integer', 'number', 'boolean', 'date', 'datetime', 'enum', 'array', 'object'])
    .catch('string'),
  description: line(160),
  required: z.boolean().catch(true),
});

/** A description needs some words of its own. */
const LEAST_SHARE = 0.5;

const TASK = {
  name: 'seed_draft',
  instructions: `An interview about software has ended. Draft the two parts of its specification that need judgement. Each item names the id of the ledger entry that it rests on, and anything that the entry does not say is thrown away.
name: the domain, in one to three words in PascalCase.
description: one sentence on the data that it deals with.
fields: the data that the user named, each as thing.field in snake_case, with a description in their words. Add no usual fields, such as an id or a timestamp, that they did not name.
criteria: only criterion entries that do not yet read as a situation and a result that can be observed, reworded so that they do. Keep every number, name and negation, and add none.
${LANGUAGE_RULE} ${DATA_RULE}`,
  reply: z.object({
    name: requiredLine(40),
    description: requiredLine(200),
    fields: list(Field, 30),
    criteria: list(z.object({ entry: line(8), description: line(300) }), 20),
  }),
};

/** The engine checks each field and criterion against its entry. The ontology's own wording is checked here. */
export async function draft(turn: ModelTurn): Promise<SeedDraft> {
  const { state, model } = turn;
  const own = await builtInInterviewer.draft(turn);
  try {
    const reply = await ask(turn, TASK, recordOf(state, '\nDraft the ontology and the criteria.'));
    const fields = reply.fields.filter(({ name, description }) => name && description);
    const criteria = reply.criteria.filter(({ description }) => description);
    const said = [state.header.idea, ...state.ledger.map(({ text }) => text)].join('\n');
    const wording = `${reply.name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')} ${reply.description}`;
    if (restsOn(wording, said, LEAST_SHARE)) return { ...reply, fields, criteria };
    const notice = `${model.name} described the data in words that were not yours, so the seed has the built-in description.`;
    return { ...own, fields, criteria, notice };
  } catch (error) {
    if (!isUnusableReply(error)) throw error;
    return { ...own, notice: `${model.name} gave no usable draft, so the seed is made of your own words.` };
  }
}
