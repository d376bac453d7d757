import { isNegative } from '../../language/grounding';
import { shareWithin, topicWords } from '../../language/words';
import type { Fact } from '../../workspace/survey';
import { type Interview, projectTypeOf } from '../log/state';
import { usableFacts } from './routes';

/** Words that describe a stack without adding a claim. */
const FRAMING = topicWords(
  `project repo repository codebase existing app application uses using built written based runs stack version
  language runtime framework web database test testing runner package manager dependency manifest declared listed
  found per see line src source directory folder auto confirmed`,
);

const namesOf = ({ label, value }: Fact) => [topicWords(label), topicWords(value)];

/** Whether manifests state exactly all that a text claims. A login method never counts. */
export function scanAgrees(state: Interview, text: string): boolean {
  const said = topicWords(text.replace(/(?<=\.\w+):\d+/g, ''));
  const named = usableFacts(state).filter(
    (fact) =>
      fact.confidence === 'exact' &&
      fact.kind !== 'auth' &&
      namesOf(fact).some((name) => shareWithin(name, said) === 1),
  );
  const known = topicWords(
    [
      projectTypeOf(state),
      ...named.flatMap(({ label, value, version, file }) => [label, value, version, file]),
    ].join(' '),
  );
  const claims = [...said].filter((word) => !FRAMING.has(word));
  return !isNegative(text) && claims.length > 0 && claims.every((word) => known.has(word));
}
