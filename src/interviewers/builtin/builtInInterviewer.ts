import { BUILT_IN } from '../../interview/log/state';
import type { Interviewer } from '../port';
import { advise } from './advise';
import { answerQuestion } from './answerQuestion';
import { audit } from './audit';
import { factToConfirm } from './factToConfirm';
import { explain } from './glossary';
import { openDecisions } from './openDecisions';
import { rate } from './rate';
import { situationOf } from './Situation';

/** A checklist that files answers word for word. It needs no model, account or network. */
export const builtInInterviewer: Interviewer = {
  name: BUILT_IN,
  estimates: true,
  plan({ state }) {
    const situation = situationOf(state);
    return Promise.resolve({
      ratings: rate(situation),
      decisions: openDecisions(situation),
      size: situation.judgedSize,
      claim: factToConfirm(situation),
    });
  },
  async read(_, { text, question }) {
    // The parsers are slow to load, and showing an interview needs none.
    const { readText } = await import('./reading/readText');
    return { statements: await readText(text, question) };
  },
  answer: answerQuestion,
  audit: ({ state }, lane) => Promise.resolve(audit(situationOf(state), lane)),
  advise,
  explain: (_, term) => Promise.resolve(explain(term)),
};
