import type { Option, Question } from '../../../interview/ledger/question';
import { shareWithin, topicWords } from '../../../language/words';
import { shorten } from '../../../text/phrases';
import type { Place } from '../../../workspace/survey';
import { withoutStop } from '../english';
import type { Situation } from '../situation';
import { ask } from './ask';
import { featureOf, soleFact } from './wording';

const MOST_PLACES = 3;
const MOST_RULES = 3;

export function describePlace({ kind, name, file }: Place): string {
  return kind === 'file' ? file : `the ${name} ${kind} in ${file}`;
}

/** The folder of the monorepo package that the idea names: `apps/expo` for "in the Expo app". */
function namedPackage({ facts, subject }: Situation): string | undefined {
  // "Next.js" names the folder `nextjs`.
  const idea = topicWords(`${subject.headline} ${subject.headline.replaceAll('.', '')}`);
  return facts
    .flatMap((fact) => fact.package ?? [])
    .find((folder) => shareWithin(topicWords(folder.split('/').at(-1) ?? ''), idea) === 1);
}

/** Where the work belongs in the existing code. */
export function fitQuestion(situation: Situation): Question {
  const isRepair = situation.sets.lead?.kind === 'repair';
  const work = `${isRepair ? '' : 'the work on '}${featureOf(situation)}`;
  const parts = {
    concern: 'workspace.fit',
    topic: 'Place in the code',
    why: 'An agent that is not told where to work builds a second copy of what exists.',
  };
  const name = featureOf(situation, false);
  const elsewhere = isRepair
    ? 'The place is not known yet, so the work starts by finding it'
    : `The code for ${name} goes in a new module that follows the layout of the existing ones`;

  const folder = namedPackage(situation);
  const isInside = ({ file }: Place) => folder !== undefined && file.startsWith(`${folder}/`);
  const places = (situation.state.survey?.places ?? [])
    .filter(({ kind }) => kind !== 'test')
    .filter((place, index, all) => all.findIndex(({ file }) => file === place.file) === index)
    .sort((a, b) => Number(isInside(b)) - Number(isInside(a)));
  const inPackage = folder && !places.some(isInside) ? [`The work starts in the package ${folder}`] : [];
  places.splice(MOST_PLACES - inPackage.length);
  if (places.length > 0) {
    return ask('fit', {
      ...parts,
      text: `This code looks related. Where should ${work} start?`,
      options: [
        ...inPackage,
        ...places.map((place) => `The work ${isRepair ? 'starts at' : 'builds on'} ${describePlace(place)}`),
        elsewhere,
      ],
      evidence: places,
    });
  }

  const stack = soleFact(situation, 'framework') ?? soleFact(situation, 'language');
  return ask('fit', {
    ...parts,
    text: `Which part of this ${stack ? `${stack} ` : ''}project does ${work} touch?`,
    options: [
      ...inPackage,
      ...(isRepair && work !== 'the fix'
        ? ['The change reaches every part of the project that needs it']
        : []),
      elsewhere,
      isRepair
        ? 'The work starts from the most recent changes to the affected code'
        : `The code for ${name} goes into the existing module that is closest in purpose`,
    ],
  });
}

/** The project's own rules bind the seed only if the user adopts them. */
export function rulesQuestion(situation: Situation): Question | undefined {
  const inherited = situation.settled.filter((entry) => entry.inherited).map(({ text }) => text);
  const rules = (situation.state.survey?.rules ?? [])
    .filter(({ text }) => !inherited.includes(text))
    .slice(0, MOST_RULES);
  const [first] = rules;
  if (!first) return undefined;
  const adopt = (label: string, adopted: typeof rules): Option => ({
    label,
    records: adopted.map(({ text }) => ({ kind: 'constraint', text })),
  });
  const quoted = rules.map(({ text }) => `"${withoutStop(shorten(text, 200))}"`);
  const files = [...new Set(rules.map(({ file }) => file))].join(' and ');
  const each = rules
    .slice(0, 2)
    .map((rule, index) => adopt(`Adopt ${rules.length > 1 ? 'only ' : ''}${quoted[index] ?? ''}`, [rule]));
  return ask('groundwork', {
    concern: 'workspace.rules',
    topic: 'Project rules',
    text: `Should ${rules.length > 1 ? 'these rules' : 'this rule'} from ${files} bind the work on ${featureOf(situation)}?`,
    why: 'A rule becomes a constraint of the seed only if you adopt it.',
    options: [
      ...(rules.length > 1 ? [adopt(`Adopt all: ${quoted.join('; ')}`, rules)] : []),
      ...each,
      `The seed adopts no rule from ${files}`,
    ],
    evidence: rules,
  });
}
