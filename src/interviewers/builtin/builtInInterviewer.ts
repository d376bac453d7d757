import { BUILT_IN } from '../../interview/log/state';
import type { Interviewer } from '../port';
import { advise } from './advise';
import { audit } from './audit';
import { explain } from './catalogue/glossary';
import { draft } from './draft';
import { furtherQuestion } from './questions/furtherQuestions';
import { rankConcerns } from './rankConcerns';
import { rate } from './rate';
import { readAnswer } from './reading/readAnswer';
import { restate } from './restate';
import { revivedNonGoals } from './revivedNonGoals';
import { situationOf } from './situation';

/** Interviews by rules alone: no model, account or network. */
export const builtInInterviewer: Interviewer = {
  name: BUILT_IN,
  estimates: true,
  plan({ state }) {
    const situation = situationOf(state);
    const question = rankConcerns(state)[0] ?? furtherQuestion('goal', situation);
    return Promise.resolve({ ratings: rate(situation), question, conflicts: revivedNonGoals(situation) });
  },
  read: ({ state }, answer) => Promise.resolve(readAnswer(answer, situationOf(state))),
  audit: ({ state }, lane) => Promise.resolve(audit(state, lane)),
  restate: ({ state }) => Promise.resolve(restate(state)),
  draft: ({ state }) => Promise.resolve(draft(state)),
  advise,
  explain: (_, term) => Promise.resolve(explain(term)),
};
