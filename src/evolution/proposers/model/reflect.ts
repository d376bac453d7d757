import * as z from 'zod';
import { line, list, requiredLine } from '../../../interviewers/model/shapes';
import { restsOn } from '../../../language/grounding';
import { askFor } from '../../../llm/askFor';
import type { ChatModel } from '../../../llm/chatModel';
import { fenced } from '../../../llm/fence';
import type { Seed } from '../../../seed/schema';
import { shorten } from '../../../text/phrases';
import type { Reflected } from '../../changes/admitChanges';
import { type Change, type Edit, wordingOf } from '../../changes/change';
import { nameKey } from '../../changes/vetoes';
import { answerText, type Exchange } from '../../changes/wonder';
import type { Reflection, Step } from '../port';
import { DOSSIER_RULES, dossierOf, linksOnlyFrom } from './dossier';

const GROUNDS = { reason: requiredLine(200), question: z.number().catch(0) };

// The lists are strict, since one that is forgiven would read as an unchanged ontology.
const Reply = z.object({
  fields: z
    .array(
      z.object({
        action: z.enum(['add', 'modify', 'remove']),
        name: requiredLine(60),
        type: line(30),
        description: line(200),
        required: z.boolean().optional().catch(undefined),
        ...GROUNDS,
      }),
    )
    .meta({ maxItems: 10 }),
  criteria: z
    .array(
      z.object({
        action: z.enum(['keep', 'revise', 'add']),
        number: z.number().catch(0),
        text: line(300),
        ...GROUNDS,
      }),
    )
    .meta({ maxItems: 8 }),
  requirements: z
    .array(z.object({ text: requiredLine(400), ...GROUNDS }))
    .meta({ maxItems: 8 })
    .default([]),
  no_change: list(z.number(), 12),
});
type Reply = z.infer<typeof Reply>;

const TASK = {
  name: 'reflect',
  instructions: `You turn a round of questions about a specification into the fewest changes that settle them. Change nothing for style, and do not undo an earlier change or bring back a rejected one. Whatever you leave out is kept, so every list may be empty.
requirements: new ones, each a rule that an answer states, as a sentence that stands alone and says no more than the answer did. Begin one with "Out of scope: " if it names something that is not to be built.
no_change: the numbers of the questions whose answers state nothing that the specification lacks, such as a remark on how far the work has come.
fields: only for stored or exchanged data that an answer names. name is thing.field, type is one word such as string, integer or enum, and description lists the values of an enum.
criteria: number is that of the criterion (K) to revise, or 0. text is a result that two people would judge alike. Add one for a new requirement only where a test could show it and no criterion does yet. Never weaken a criterion because it fails, and leave one that passes unless a question challenges it.
reason: why, in one sentence. question: the number of the question that the change settles, or 0.
${DOSSIER_RULES}`,
  reply: Reply,
};

export async function reflect(
  model: ChatModel,
  step: Step,
  { exchanges, tensions, unattended }: Reflection,
): Promise<Reflected> {
  const { seed } = step.lineage.last;
  const round = exchanges.map((exchange, index) => {
    const answer = exchange.answer?.status === 'answered' ? shorten(answerText(exchange), 1500) : '(none)';
    return `${index + 1}. ${exchange.question.text}\nAnswer: ${answer}`;
  });
  const request = [
    fenced('round', [...round, ...tensions.map((tension) => `Tension: ${tension}`)].join('\n')),
    unattended
      ? 'Nobody can be asked. Settle a question only where one answer is plainly the safest.'
      : 'Leave a question with no answer unsettled.',
  ].join('\n');
  const reply = await askFor(model, TASK, dossierOf(step.lineage, request), {
    ...step,
    check: (value) => flawIn(value, seed),
  });

  const clean = linksOnlyFrom(step.lineage.last.text, ...exchanges.map(answerText));
  const changeOf = (edit: Edit, { reason, question }: { reason: string; question: number }): Change => {
    const exchange = exchanges[question - 1];
    return {
      edit,
      reason: clean(reason),
      basis: restsOnAnswer(edit, exchange) ? 'answer' : 'model',
      question: exchange?.question.id,
    };
  };
  const changes = [
    ...reply.requirements.map((item) => changeOf({ op: 'add-constraint', text: clean(item.text) }, item)),
    ...reply.fields.map((item) => {
      const old = fieldNamed(item.name, seed);
      const field = {
        name: item.name,
        type: item.type || (old?.type ?? ''),
        description: clean(item.description) || (old?.description ?? ''),
        required: item.required ?? old?.required ?? true,
      };
      return changeOf({ op: `${item.action}-field`, field }, item);
    }),
    ...reply.criteria.flatMap((item) => {
      const [text, criterion] = [
        clean(item.text),
        seed.acceptance_criteria[item.number - 1]?.description ?? '',
      ];
      if (item.action === 'keep') return [];
      return changeOf(
        item.action === 'add' ? { op: 'add-criterion', text } : { op: 'revise-criterion', criterion, text },
        item,
      );
    }),
  ];
  return {
    changes,
    needNoChange: reply.no_change.flatMap((number) => exchanges[number - 1]?.question.id ?? []),
  };
}

function fieldNamed(name: string, seed: Seed) {
  return seed.ontology_schema.fields.find((field) => nameKey(field.name) === nameKey(name));
}

/** The model's word that a change follows from an answer is not enough. */
function restsOnAnswer(edit: Edit, exchange: Exchange | undefined): boolean {
  if (exchange?.answer?.status !== 'answered') return false;
  const said = answerText(exchange);
  return (
    restsOn(
      wordingOf(edit),
      [said, exchange.question.text, ...exchange.question.challenges].join('\n'),
      0.5,
    ) && restsOn(said, wordingOf(edit), 0.25)
  );
}

function flawIn({ fields, criteria }: Reply, seed: Seed): string | undefined {
  for (const { action, name, type, description } of fields) {
    if (action === 'add' && !(type && description))
      return `the new field ${name} needs a type and a description`;
    if (action !== 'add' && !fieldNamed(name, seed)) return `there is no field ${name} to ${action}`;
  }
  for (const { action, number, text } of criteria) {
    if (action !== 'keep' && text === '') return `a criterion to ${action} needs a text`;
    if (action === 'revise' && !seed.acceptance_criteria[number - 1])
      return `there is no criterion ${number} to revise`;
  }
  return undefined;
}
