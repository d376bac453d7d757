import type { ComponentChildren } from 'preact';
import type { RoundView, View } from '../../src/protocol';
import { LinkButton } from '../quietButtons';
import { amend } from './act';
import { Exchange } from './AskBack';

interface Props {
  view: View;
  editable: boolean;
  open: boolean;
}

/** The questions and answers so far, newest first. */
export function Conversation({ view: { rounds, askedBack }, editable, open }: Props) {
  const asked = rounds.filter(({ number }) => number > 0);
  if (asked.length === 0) return null;
  return (
    <details class="conversation" open={open}>
      <summary>
        Conversation so far <span class="count">{asked.length}</span>
      </summary>
      <ul>
        {asked.toReversed().map((round) => (
          <li key={round.number} class={round.replaced ? 'round replaced' : 'round'}>
            <p class="muted" dir="auto">
              {round.question}
            </p>
            {askedBack.map(
              (each, index) =>
                each.round === round.number && <Exchange key={index} asked={each} isFresh={false} />,
            )}
            <div class="said">
              <p dir="auto">
                <span class="text">{withStruckParts(round)}</span>{' '}
                {markOf(round) && <span class="tag">{markOf(round)}</span>}
              </p>
              {editable && !round.replaced && (
                <LinkButton
                  label={`Edit the answer to: ${round.question}`}
                  onClick={() => amend({ type: 'revise-round', round: round.number })}
                >
                  Edit
                </LinkButton>
              )}
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}

function withStruckParts({ answer, withdrawn = [] }: RoundView): ComponentChildren[] {
  const pieces: ComponentChildren[] = [];
  let from = 0;
  for (const part of withdrawn.toSorted((a, b) => answer.indexOf(a) - answer.indexOf(b))) {
    const at = answer.indexOf(part, from);
    if (at < 0) continue;
    pieces.push(answer.slice(from, at), <del key={at}>{part}</del>);
    from = at + part.length;
  }
  return [...pieces, answer.slice(from)];
}

function markOf({ replaced, withdrawn, outcome, source }: RoundView): string | undefined {
  if (replaced) return 'Replaced';
  if (withdrawn) return 'Partly replaced';
  if (outcome === 'open') return 'Left open';
  return { user: undefined, code: 'From the code', research: 'From a search' }[source];
}
