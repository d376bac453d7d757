import type { Place } from '../../../interview/facts';
import type { Option, Question } from '../../../interview/question';
import { capitalise, listed } from '../../../text/phrases';
import { shareWithin, topicWords, words } from '../../../text/words';
import type { Concern, ConcernSet } from '../catalogue/concern';
import { typeOfField } from '../catalogue/fieldTypes';
import { singular } from '../english';
import { readFields } from '../readFields';
import { textOf, type Situation } from '../situation';
import { ask } from './ask';
import { ownSuite } from './checkQuestion';
import { fillerFor, thingOf } from './wording';

const MOST_FIELDS_SHOWN = 8;

/** A row of the catalogue in the user's nouns, or undefined when too little of it applies. */
export function catalogueQuestion(
  concern: Concern,
  set: ConcernSet | undefined,
  situation: Situation,
): Question | undefined {
  const fill = fillerFor(situation, set);
  const [topic, text, why] = [concern.topic, concern.text, concern.why].map(fill);
  const labels = concern.options.flatMap((option) => fill(option) ?? []).map(capitalise);
  if (!topic || !text || !why || labels.length < 2) return undefined;
  const parts = { concern: `${set?.id ?? 'general'}.${concern.id}`, topic, text, why };

  if (concern.slot === 'non-goals')
    return ask('non-goals', { ...parts, options: nonGoalOptions(labels, situation) });
  if (concern.slot !== 'data')
    return ask(concern.slot, { ...parts, options: labels.map((label) => withSuite(label, situation)) });

  const options = labels.map((label) =>
    dataOption(label, readFields(label, thingOf(situation) ?? 'item', true)),
  );
  const isSetsOwn = set?.kind === 'feature' && (set.names !== undefined || !concern.topic.includes('thing}'));
  const model =
    modelIn(topic, situation) ?? (isSetsOwn ? undefined : modelIn(situation.subject.headline, situation));
  return ask('data', {
    ...parts,
    options: model ? [existingFields(model), ...options] : options,
    evidence: model ? [model] : [],
  });
}

/** Never offers to leave out what the user has asked for, or has left out already. */
function nonGoalOptions(labels: string[], { settled }: Situation): (string | Option)[] {
  const spoken = topicWords(textOf(settled));
  const free = labels.filter((label) => shareWithin(topicWords(label), spoken) <= 0.5).slice(0, 3);
  if (free.length < 2)
    return [...free, 'Anything that the decisions above do not name', 'Changes to unrelated code'];
  const lowered = free.map((label) => label.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase()));
  const all: Option = {
    label: `${free.length === 2 ? 'Both' : 'All three'}: ${lowered.join('; ')}`,
    records: free.map((text) => ({ kind: 'non-goal', text })),
  };
  return [all, ...free];
}

/** A criterion about the tests that exist is checked by running them, not by a new one. */
function withSuite(label: string, situation: Situation): string | Option {
  const check = label.startsWith('Every existing test') ? ownSuite(situation) : undefined;
  return check ? { label, records: [{ kind: 'criterion', text: label, check }] } : label;
}

function dataOption(label: string, fields: ReturnType<typeof readFields>): Option {
  return { label, records: [{ kind: 'decision', text: label, fields }] };
}

const nameOf = (identifier: string) => words(identifier.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));

/** A model or table of the workspace that the text names. */
function modelIn(text: string, { state }: Situation): Place | undefined {
  const named = topicWords(text);
  return state.survey?.places.find(
    ({ name, fields = [] }) =>
      fields.length >= 3 && shareWithin(topicWords(nameOf(name).join(' ')), named) === 1,
  );
}

function existingFields({ name, file, fields = [] }: Place): Option {
  const shown = fields.slice(0, MOST_FIELDS_SHOWN);
  const thing = singular(nameOf(name).join('_'));
  return dataOption(
    `The work uses these fields of ${name} in ${file}: ${listed(shown.map((field) => field.name))}`,
    shown.map((field) => ({
      name: `${thing}.${field.name}`,
      type: typeOfField(
        nameOf(field.name).join(' '),
        field.type.replace(/(?<=[a-z])(?=Field)/, ' ').toLowerCase(),
      ),
      description: `The ${field.name} of ${name}${field.type && `, declared as ${field.type}`} in ${file}`,
      required: !/\?|null|none|option/i.test(field.type),
    })),
  );
}
