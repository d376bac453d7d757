import type { Field } from '../../../interview/ledger/entry';
import { stem, words } from '../../../language/words';
import type { Place } from '../../../workspace/survey';
import type { Gap, Rule } from './rule';

const MOST_THINGS = 12;

/** How programming languages and databases spell each kind of value. Any other type is never said to differ. */
const SPELLINGS: [kind: string, spelling: RegExp][] = [
  ['array', /^(?:array|list|vec|set|hash ?set|slice|sequence|i? ?enumerable|i? ?collection|has many)\b/],
  [
    'integer',
    /^(?:u?int\d*|[iu](?:\d+|size)|long|short|integer|(?:small|tiny|big) ?(?:int|integer|serial)|serial)\b/,
  ],
  ['number', /^(?:number|decimal|numeric|double|money|real|float\d*|f\d+)\b/],
  ['boolean', /^bool(?:ean)?\b/],
  ['datetime', /^(?:(?:local )?date ?time|instant|time time|timestamp(?:tz)?)\b/],
  ['date', /^(?:local )?date\b/],
  ['object', /^(?:object|jsonb?|map)\b/],
  ['enum', /^enum\b/],
  ['string', /^(?:string|str|text|uuid|n?(?:var)?char\d*)\b/],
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

/** The words of a name in any style of spelling: `totalCents` has total and cents. */
const nameWords = (name: string) => words(name.replace(/(?<=[a-z\d])(?=[A-Z])/g, ' '));
const nameKey = (name: string) => nameWords(name).map(stem).join();
const thingOf = ({ name }: Place) => name.replace(/(?<=.)_?(?:schema|model|entity|table|record)$/i, '');

function kindOf(type: string): string | undefined {
  const spoken = nameWords(type).join(' ');
  return type.includes('[]') ? 'array' : SPELLINGS.find(([, spelling]) => spelling.test(spoken))?.[0];
}

/** The fields by the thing that owns them, the one with the most first. A name with no dot belongs to the subject. */
function fieldsByThing(fields: readonly Field[], subject: string): [string, Field[]][] {
  const owned = new Map<string, Field[]>();
  for (const field of fields) {
    const thing = field.name.slice(0, Math.max(0, field.name.lastIndexOf('.'))) || subject;
    if (!owned.get(thing)?.push(field)) owned.set(thing, [field]);
  }
  return [...owned].sort((a, b) => b[1].length - a[1].length);
}

function disagreement(field: Field, places: readonly Place[]): Gap[] {
  const wanted = kindOf(field.type);
  const ownName = nameKey(field.name.slice(field.name.lastIndexOf('.') + 1));
  const declared = places.flatMap((place) =>
    (place.fields ?? [])
      .filter(({ name }) => nameKey(name) === ownName)
      .map(({ type }) => ({ place, type, kind: kindOf(type) })),
  );
  const agrees = ({ kind }: { kind: string | undefined }) =>
    kind === wanted || HELD_AS[wanted ?? '']?.includes(kind ?? '');
  const found = declared.find(({ kind }) => kind !== undefined);
  if (!wanted || !found?.kind || declared.some(agrees)) return [];
  const { place, type, kind } = found;
  const finding = `The seed gives ${field.name} the type ${field.type}, but ${place.name} declares it as ${type}.`;
  const migration = `${field.name} becomes ${field.type}, where ${place.name} in ${place.file} has ${type} today.`;
  return [
    {
      key: `${field.name} ${wanted} ${kind}`,
      topic: `Type of ${field.name}`,
      finding,
      text: `${finding} Which is right?`,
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
    const { name: subject, fields } = lineage.last.seed.ontology_schema;
    const gaps: Gap[] = [];
    for (const [thing, own] of fieldsByThing(fields, subject).slice(0, MOST_THINGS)) {
      const places = await workspace.findRelevant(nameWords(thing).join(' '), { limit: 20, signal });
      const declarations = places.filter((place) => nameKey(thingOf(place)) === nameKey(thing));
      gaps.push(...own.flatMap((field) => disagreement(field, declarations)));
    }
    return gaps;
  },
};
