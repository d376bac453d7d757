import type { Turn } from '../../interviewers/port';
import type { Place } from '../../workspace/survey';
import type { Interview } from '../log/state';

const PATH = /(?<![\w@./-])(?:[\w@.-]{1,80}\/){1,12}[\w.-]{1,80}\.[a-z]{1,6}\b/g;
const MOST_FILES = 20;

/** The state, with the files that the user named among its places, so that the seed refers to them. */
export async function withNamedFiles({ state, workspace }: Turn): Promise<Interview> {
  const { survey, ledger } = state;
  if (!survey) return state;
  const said = ledger.filter(({ source, kind }) => source === 'user' && kind !== 'non-goal');
  const unknown = [...new Set(said.flatMap(({ text }) => text.match(PATH) ?? []))]
    .filter((path) => survey.places.every(({ file }) => file !== path))
    .slice(0, MOST_FILES);
  const found = await Promise.all(unknown.map((file) => workspace.locate({ file, line: 1, quote: '' })));
  const named = found.flatMap((evidence): Place[] =>
    evidence ? [{ kind: 'file', name: 'Named in the interview', ...evidence }] : [],
  );
  return { ...state, survey: { ...survey, places: [...named, ...survey.places] } };
}
