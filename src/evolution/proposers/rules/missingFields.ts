import type { Field } from '../../../interview/ledger/entry';
import { statedType, typeOfField } from '../../../interviewers/builtin/catalogue/fieldTypes';
import { singular, withArticle } from '../../../interviewers/builtin/english';
import { readFields } from '../../../interviewers/builtin/readFields';
import { stem, topicWords, words } from '../../../language/words';
import type { Seed } from '../../../seed/schema';
import { capitalise, oneLine, shorten } from '../../../text/phrases';
import type { Edit } from '../../changes/change';
import { mentionsIn } from './mentions';
import { nameWords, ownersOf, partsOf, rootOf, stemsOf } from './names';
import type { Gap, Rule } from './rule';

const LONGEST_CRITERION = 1000;
/** A field with one of these words answers for the others. */
const KINDRED = [
  'amount price total cost',
  'name title label',
  'description notes summary',
  'status state',
  'quantity count',
  'date time timestamp',
].map(stemsOf);
/** One date or number does not answer for another of these. */
const DISTINCT =
  /^(?:(?:due|birth|expiry|delivery|\w+(?:tion|ment)) date|(?:phone|tracking|serial|card|account) number)$/;

const criteriaOf = (seed: Seed) =>
  seed.acceptance_criteria.map(({ description }) => description.slice(0, LONGEST_CRITERION));
const adding = (field: Field): Edit => ({ op: 'add-field', field });

/** The field that a criterion's words call for, unless the ontology has one like it. */
function fieldFor(name: string[], criterion: string, seed: Seed): Field | undefined {
  const owners = ownersOf(seed);
  const [qualifier = '', head = ''] = [name.at(-2), name.at(-1)].map((word) => stem(word ?? ''));
  const named = owners.find((owner) => stemsOf(owner).join() === qualifier);
  const isThere = seed.ontology_schema.fields.some((field) => {
    const { owner, own } = partsOf(field);
    const described = stemsOf(`${own} ${field.description}`);
    if (name.every((word) => described.includes(stem(word)))) return true;
    if (named === undefined && DISTINCT.test(name.join(' ')))
      return described.map(rootOf).includes(rootOf(qualifier));
    const stems = stemsOf(own).flatMap((word) => KINDRED.find((group) => group.includes(word)) ?? word);
    if (named !== undefined) return (owner === named || stems.includes(qualifier)) && stems.includes(head);
    return (
      stems.includes(head) || stems.map(rootOf).includes(rootOf(qualifier)) || stemsOf(owner).includes(head)
    );
  });
  if (isThere) return undefined;
  const said = stemsOf(criterion);
  const isSaid = (owner: string) => stemsOf(owner).every((word) => said.includes(word));
  const nearest = said
    .slice(0, said.indexOf(head))
    .flatMap((word) => owners.filter((each) => isSaid(each) && stemsOf(each).includes(word)))
    .at(-1);
  const owner = named ?? nearest ?? owners.find(isSaid) ?? owners[0];
  const label = (named === undefined ? name : name.slice(-1)).join(' ');
  return {
    name: [owner, label.replaceAll(' ', '_')].filter(Boolean).join('.'),
    type: typeOfField(label, ''),
    description: owner ? `The ${nameWords(owner).join(' ')}'s ${label}` : `The ${label}`,
    required: true,
  };
}

/** Values that a criterion speaks of, and no field holds. */
export const missingFields: Rule = {
  id: 'missing-field',
  find: ({ lineage: { last } }) =>
    criteriaOf(last.seed).flatMap((criterion) => {
      const outright = readFields(criterion, '')
        .map((field) => nameWords(partsOf(field).own))
        .filter((name) => topicWords(name.join(' ')).size === name.length);
      return [...mentionsIn(criterion).attributes, ...outright].flatMap((name): Gap[] => {
        const field = fieldFor(name, criterion, last.seed);
        if (!field) return [];
        const label = nameWords(partsOf(field).own).join(' ');
        return [
          {
            key: label,
            field,
            topic: capitalise(label),
            text: `A criterion speaks of the ${name.join(' ')}, but the ontology has no such field. Should it?`,
            why: `It is in "${shorten(criterion, 200)}". To add it in your own words, type what it holds.`,
            options: [
              { label: `Add ${field.name} (${field.type})`, recommended: true, edits: [adding(field)] },
              { label: 'No, it is worked out or kept elsewhere', edits: [] },
            ],
          },
        ];
      });
    }),
  read: (text, { field }) =>
    field
      ? [
          adding({
            ...field,
            type: statedType(text.toLowerCase()) ?? field.type,
            description: oneLine(text),
            required: !/\boptional/i.test(text),
          }),
        ]
      : [],
};

/** Things that several requirements speak of, and the ontology does not know. */
export const missingThings: Rule = {
  id: 'missing-thing',
  find({ lineage: { last } }) {
    const { name, fields } = last.seed.ontology_schema;
    const known = new Set(fields.flatMap((field) => stemsOf(`${field.name} ${field.description}`)));
    // Fields that name no owner belong to the ontology's subject.
    if (fields.some((field) => partsOf(field).owner === ''))
      for (const word of stemsOf(name)) known.add(word);
    const criteria = criteriaOf(last.seed);
    const nouns = criteria.map((criterion) => new Set(words(criterion).map(singular)));
    // Once the grammar has shown a word to be a thing, its bare mentions count too.
    return [...new Set(criteria.flatMap((criterion) => mentionsIn(criterion).things))]
      .map((thing) => [thing, nouns.filter((said) => said.has(thing)).length] as const)
      .filter(([thing, count]) => count > 1 && !known.has(stem(thing)))
      .map(([thing, count]) => {
        const field = {
          name: `${thing}.id`,
          type: 'string',
          description: `Identifies the ${thing}`,
          required: true,
        };
        return {
          key: thing,
          field,
          topic: capitalise(thing),
          text: `${count} criteria speak of ${withArticle(thing)}, but the ontology does not know it. What is kept about each one?`,
          why: 'Type its fields with commas between, and each gets a type.',
          options: [
            { label: `Only what identifies it: ${field.name}`, recommended: true, edits: [adding(field)] },
            { label: 'Nothing is kept about it', edits: [] },
          ],
        };
      });
  },
  read: (text, { field }) => (field ? readFields(text, partsOf(field).owner, true).map(adding) : []),
};
