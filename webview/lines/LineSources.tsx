import type { Line } from '../../src/protocol';
import { openEvidence } from '../interview/act';
import { Citation } from '../prompt/Sources';

/** What a line rests on: the user's words with their question, or the code. */
export function LineSources({ line }: { line: Line }) {
  return (
    <ul class="line-sources small">
      {line.sources?.map(({ id, text, question, round, evidence }) => (
        <li key={id} title={id}>
          <p class="muted" dir="auto">
            {evidence ? 'From the code' : round === 0 ? 'From your idea' : question}
          </p>
          <p dir="auto">{text}</p>
          {evidence && <Citation evidence={evidence} open={openEvidence} />}
        </li>
      ))}
    </ul>
  );
}
