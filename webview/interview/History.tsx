import type { View } from '../../src/protocol';
import { IconButton } from '../quietButtons';
import { amend } from './act';

/** The rounds so far, newest first. */
export function History({ rounds, editable }: { rounds: View['rounds']; editable: boolean }) {
  const asked = rounds.filter(({ number }) => number > 0);
  if (asked.length === 0) return null;
  return (
    <details class="history">
      <summary>
        History <span class="count">{asked.length}</span>
      </summary>
      <ul>
        {asked.toReversed().map(({ number, question, answer, source, outcome }) => (
          <li key={number} class="entry">
            <span class="id">{number}</span>
            <div>
              <p class="muted" dir="auto">
                {question}
              </p>
              <p dir="auto">
                {answer} {outcome === 'open' && <span class="tag">Left open</span>}{' '}
                {source !== 'user' && <span class="tag">From {source}</span>}
              </p>
            </div>
            {editable && (
              <span class="actions">
                <IconButton
                  icon="edit"
                  label={`Revise answer ${number}`}
                  onClick={() => amend({ type: 'revise-round', round: number })}
                />
              </span>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}
