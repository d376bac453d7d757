import type { Option } from '../../../interview/ledger/question';
import type { Interview } from '../../../interview/log/state';
import { capitalise } from '../../../text/phrases';
import type { Place } from '../../../workspace/survey';
import { describePlace } from '../describePlace';
import { type Planned, questionIn } from './ChecklistItem';

export const PLACES_CONCERN = 'workspace.fit';
const MOST_PLACES = 5;

/** Shows what the search found, one place for each file, and asks which of it must change. */
export function placesQuestion({ survey }: Interview): Planned {
  const places = (survey?.places ?? [])
    .filter(({ kind }) => kind !== 'test')
    .filter(({ file }, at, all) => all.findIndex((other) => other.file === file) === at)
    .slice(0, MOST_PLACES);
  const question = {
    concern: PLACES_CONCERN,
    topic: 'Where it applies',
    ...questionIn('places'),
    text:
      places.length > 0
        ? 'Which of this code must change, and does the change reach any part of the product that you have not named yet?'
        : 'The search found no related code. Which parts of the product must the change apply to?',
    why: 'A builder who is not told where to work misses a place, or builds a second copy of what exists. The search only matches words, so pass over what does not fit.',
    options: places.map(optionFor),
    ...(places.length > 1 && { multiple: true }),
    evidence: places.map(({ file, line, quote }) => ({ file, line, quote })),
  };
  return { question, slot: 'places', title: 'which code must change', essential: false };
}

function optionFor(place: Place): Option {
  const { file, line, quote, kind } = place;
  const label = kind === 'file' ? file : capitalise(describePlace(place));
  return {
    label,
    records: [{ kind: 'fact', text: `${label} must change`, evidence: { file, line, quote }, place: true }],
  };
}
