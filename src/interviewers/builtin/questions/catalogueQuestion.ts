import type { Option, Question } from '../../../interview/ledger/question';
import { shareWithin, topicWords } from '../../../language/words';
import { capitalise, listed } from '../../../text/phrases';
import type { Place } from '../../../workspace/survey';
import type { Concern, ConcernSet } from '../catalogue/concern';
import { typeOfField } from '../catalogue/fieldTypes';
import { singular } from '../english';
import { modelNamed, wordsOfName } from '../models';
import { readFields } from '../readFields';
import { type Situation, textOf } from '../situation';
import { ask } from './ask';
import { ownSuite } from './checkQuestion';
import { featureOf, fillerFor, thingOf } from './wording';

const MOST_FIELDS_SHOWN = 8;

/** A row of the catalogue in the user's nouns, or undefined when too little of it applies. */
export function catalogueQuestion(
  concern: Concern,
  set: ConcernSet | undefined,
  situation: Situation,
): Question | undefined {
  const fill = fillerFor(situation, set);
  const [topic, text, why] = [concern.topic, concern.text, concern.why].map((template) => fill(template));
  const labels = concern.options.flatMap((option) => fill(option, true) ?? []).map(capitalise);
  if (!topic || !text || !why || labels.length < 2) return undefined;
  const parts = { concern: `${set?.id ?? 'general'}.${concern.id}`, topic: capitalise(topic), text, why };

  if (concern.slot === 'non-goals')
    return ask('non-goals', { ...parts, options: nonGoalOptions(labels, situation) });
  if (concern.slot !== 'data')
    return ask(concern.slot, { ...parts, options: labels.map((label) => withSuite(label, situation)) });

  const options = labels.map((label) =>
    dataOption(label, readFields(label, thingOf(situation) ?? 'item', true)),
  );
  const isSetsOwn = set?.kind === 'feature' && (set.names !== undefined || !concern.topic.includes('thing}'));
  const places = situation.state.survey?.places.filter(({ fields = [] }) => fields.length >= 3) ?? [];
  const { headline, action } = situation.subject;
  // Who acts is not what is acted on, and a plain type that only shares a word with the idea is mostly chance.
  const mentioned = action?.actor ? headline.toLowerCase().replace(action.actor.toLowerCase(), '') : headline;
  const stored = places.filter(({ kind }) => kind !== 'type' || set?.kind === 'repair');
  const model =
    modelNamed(topic.replace(/^Fields of /, ''), places, true) ??
    (isSetsOwn && set.id !== 'action' ? undefined : modelNamed(mentioned, stored));
  if (!model) return ask('data', { ...parts, options });
  const names = (model.fields ?? []).map(({ name }) => name);
  const known = listed(
    names.length > MOST_FIELDS_SHOWN ? [...names.slice(0, MOST_FIELDS_SHOWN), 'more'] : names,
  );
  return ask('data', {
    ...parts,
    ...((set === undefined || set.id === 'action') && {
      text: `The ${model.name} ${model.kind} already has ${known}. What else has to be stored for ${featureOf(situation)}, if anything?`,
    }),
    options: concern.adds
      ? [...options.slice(0, 2), existingFields(model)]
      : [existingFields(model), ...options],
    evidence: [model],
  });
}

/** Never offers to leave out what the user has asked for, or has left out already. */
function nonGoalOptions(labels: string[], situation: Situation): (string | Option)[] {
  const spoken = topicWords(textOf(situation.settled));
  // An option that is worded in the idea's own nouns is judged by the rest of its words.
  const { action, feature = '', thing = '' } = situation.subject;
  const own = topicWords(`${feature} ${thing} ${action?.verb ?? ''}`);
  const isSpoken = (label: string) => {
    const rest = new Set([...topicWords(label)].filter((word) => !own.has(word)));
    return rest.size === 0 || shareWithin(rest, spoken) > 0.5;
  };
  const free = labels.filter((label) => !isSpoken(label)).slice(0, 3);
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

function existingFields({ name, file, fields = [] }: Place): Option {
  const shown = fields.slice(0, MOST_FIELDS_SHOWN);
  const thing = singular(wordsOfName(name).join('_'));
  return dataOption(
    `The work needs no new field, and uses these of ${name} in ${file}: ${listed(shown.map((field) => field.name))}`,
    shown.map((field) => ({
      name: `${thing}.${field.name}`,
      type: typeOfField(
        wordsOfName(field.name).join(' '),
        field.type.replace(/(?<=[a-z])(?=Field)/, ' ').toLowerCase(),
      ),
      description: `The ${field.name} of ${name}${field.type && `, declared as ${field.type}`} in ${file}`,
      required: !/\?|null|none|option/i.test(field.type),
    })),
  );
}
