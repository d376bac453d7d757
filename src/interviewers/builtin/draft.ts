import type { Interview } from '../../interview/log/state';
import { words } from '../../language/words';
import { capitalise, listed, shorten } from '../../text/phrases';
import type { SeedDraft } from '../port';
import { situationOf } from './situation';

const MOST_NAME_WORDS = 4;
const LONGEST_NAME = 40;

/** Names the ontology. Its fields are on the entries already, and criteria keep the user's wording. */
export function draft(state: Interview): SeedDraft {
  const { subject, settled } = situationOf(state);
  const names = settled.flatMap(({ fields = [] }) => fields.map(({ name }) => name));
  const things = [
    ...new Set(names.filter((name) => name.includes('.')).map((name) => name.split('.')[0] ?? name)),
  ];
  // "The tool" names nothing, but "payments" and "the habit tracker" do.
  const feature = /^the \S+$/.test(subject.feature ?? '') && subject.thing ? subject.thing : subject.feature;
  const source =
    feature?.replace(/^the /, '') ??
    (words(subject.headline).length <= MOST_NAME_WORDS ? subject.headline : things[0]) ??
    subject.headline;
  const about =
    things.length > 0 ? `: ${listed(things.slice(0, 6).map((thing) => thing.replaceAll('_', ' ')))}` : '';
  return {
    name: words(shorten(source, LONGEST_NAME)).map(capitalise).join('') || 'Domain',
    description: `The data behind "${shorten(subject.headline, 120)}"${about}`,
    fields: [],
    criteria: [],
  };
}
