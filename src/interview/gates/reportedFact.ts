import type { Input } from '../../session/gate';
import { Problem } from '../../text/problem';
import type { Question } from '../ledger/question';
import { recordAnswer, statementFor } from '../ledger/record';
import { mustAskUser } from '../ledger/routes';
import { scanAgrees } from '../ledger/scanAgrees';
import type { Interview } from '../log/state';
import type { Decision } from './gate';

/** What an agent found in code or on the web describes what exists, whatever the question asked. */
export function recordFact(
  question: Question,
  state: Interview,
  { choice, text, source, autoConfirmed, surface }: Input,
): Decision {
  if (choice || text === undefined)
    return new Problem(
      'needs-user',
      "A choice is the user's to make. Ask them, or send what you found as text.",
    );
  if (mustAskUser(state))
    return new Problem(
      'rhythm-guard',
      'The last three answers came from code or research. Put this question to the user.',
    );
  if (autoConfirmed && source !== 'user' && !scanAgrees(state, text)) {
    const concern = state.phase.name === 'confirming' ? question.concern : `reported:${state.step}`;
    return [{ type: 'claimRaised', claim: { concern, source, text } }];
  }
  const statements = [statementFor(question, 'fact', text, text)];
  return recordAnswer(state, { question, replaces: [], answer: text, statements, surface, source });
}
