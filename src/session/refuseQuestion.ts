import { isQuestion } from '../language/closedRules';
import { Problem } from '../text/problem';

/** For words that go into a seed exactly as they are typed. */
export function refuseQuestion(text: string): Problem | undefined {
  return isQuestion(text)
    ? new Problem(
        'needs-statement',
        'These words go into the seed, so they must be a statement. Go back to ask a question.',
      )
    : undefined;
}
