import type { Field } from '../../../interview/ledger/entry';
import { statedType } from '../../../interviewers/builtin/catalogue/fieldTypes';
import type { Place } from '../../../workspace/survey';
import { nameWords, ownersOf, partsOf, stemsOf } from './names';
import type { Gap, Rule } from './rule';

const MOST_THINGS = 12;

/** How languages and databases spell the types that `statedType` does not know. */
const SPELLINGS: [RegExp, string][] = [
  [/^(?:vec|set|hashset|slice|sequence|i?enumerable|i?collection|has many)\b/, 'array'],
  [/^(?:u?int\d+|[iu](?:\d+|size)|long|short|(?:small|tiny|big)(?:int|serial)|serial)\b/, 'integer'],
  [/^(?:f(?:loat)?\d+|real)\b/, 'number'],
  [/^(?:date time|local date time|instant|time time)\b/, 'datetime'],
  [/^(?:n?char|n?varchar)\d*\b/, 'string'],
];

/** Code often holds the first of these as the second, and means the same. */
const HELD_AS: Record<string, string[]> = {
  integer: ['number'],
  number: ['integer'],
  date: ['datetime', 'string'],
  datetime: ['date', 'string'],
  enum: ['string', 'integer'],
  string: ['enum'],
  array: ['object'],
};

function kindOf(type: string): string | undefined {
  const spoken = nameWords(type).join(' ');
  if (type.includes('[]')) return 'array';
  return SPELLINGS.find(([spelling]) => spelling.test(spoken))?.[1] ?? statedType(spoken);
}

const isSameName = (a: string, b: string) => stemsOf(a).join() === stemsOf(b).join();
const thingOf = ({ name }: Place) => name.replace(/(?<=.)_?(?:schema|model|entity|table|record)$/i, '');

function disagreement(field: Field, places: readonly Place[]): Gap[] {
  const wanted = kindOf(field.type);
  const declared = places.flatMap((place) =>
    (place.fields ?? [])
      .filter(({ name }) => isSameName(name, partsOf(field).own))
      .map(({ type }) => ({ place, type, kind: kindOf(type) })),
  );
  const agrees = ({ kind }: { kind: string | undefined }) =>
    kind === wanted || HELD_AS[wanted ?? '']?.includes(kind ?? '');
  const found = declared.find(({ kind }) => kind !== undefined);
  if (!wanted || !found?.kind || declared.some(agrees)) return [];
  const { place, type, kind } = found;
  const migration = `${field.name} becomes ${field.type}, where ${place.name} in ${place.file} has ${type} today.`;
  return [
    {
      key: `${field.name} ${wanted} ${kind}`,
      field,
      topic: `Type of ${field.name}`,
      text: `The seed gives ${field.name} the type ${field.type}, but ${place.name} declares it as ${type}. Which is right?`,
      why: 'Whoever builds it would have to guess whether the stored data changes.',
      evidence: [{ file: place.file, line: place.line, quote: place.quote }],
      options: [
        {
          label: `The code: make it ${kind}`,
          recommended: true,
          edits: [{ op: 'modify-field', field: { ...field, type: kind } }],
        },
        { label: 'The seed: the code must change', edits: [{ op: 'add-constraint', text: migration }] },
      ],
    },
  ];
}

export const typesInCode: Rule = {
  id: 'type-in-code',
  async find({ lineage, workspace, signal }) {
    const { seed } = lineage.last;
    const { name: subject, fields } = seed.ontology_schema;
    const gaps: Gap[] = [];
    for (const owner of [...ownersOf(seed).slice(0, MOST_THINGS), '']) {
      const [thing, own] = [owner || subject, fields.filter((field) => partsOf(field).owner === owner)];
      const places =
        own.length > 0 ? await workspace.findRelevant(nameWords(thing).join(' '), { limit: 20, signal }) : [];
      const declarations = places.filter((place) => isSameName(thingOf(place), thing));
      gaps.push(...own.flatMap((field) => disagreement(field, declarations)));
    }
    return gaps;
  },
};
