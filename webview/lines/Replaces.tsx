import { useState } from 'preact/hooks';
import type { Line } from '../../src/protocol';
import { LinkButton } from '../quietButtons';
import type { LineEdits } from './useLineEdits';

interface Props {
  line: Line;
  /** The earlier lines, likeliest first. */
  candidates: { id: string; text: string }[];
  edits: LineEdits;
}

/** The earlier lines that give way to this one, and the way to mark more. */
export function Replaces({ line, candidates, edits }: Props) {
  const [choosing, setChoosing] = useState(false);
  const proposed = line.replaces ?? [];
  const marked = edits.changeOf(line).replaces ?? proposed.map(({ id }) => id);
  const all = [...proposed, ...candidates.filter(({ id }) => !proposed.some((each) => each.id === id))];
  const shown = all.filter(
    (earlier) => choosing || proposed.includes(earlier) || marked.includes(earlier.id),
  );
  const toggle = (id: string) =>
    edits.change(line, {
      replaces: marked.includes(id) ? marked.filter((each) => each !== id) : [...marked, id],
    });

  return (
    <div class="replaces small">
      {shown.length > 0 && (
        <fieldset>
          <legend class="muted">Replaces</legend>
          {shown.map(({ id, text }) => (
            <label key={id} class="check">
              <input type="checkbox" checked={marked.includes(id)} onChange={() => toggle(id)} />
              <span dir="auto">{text}</span>
            </label>
          ))}
        </fieldset>
      )}
      {(choosing || all.length > shown.length) && (
        <LinkButton expanded={choosing} onClick={() => setChoosing(!choosing)}>
          {choosing
            ? 'Hide the others'
            : shown.length > 0
              ? 'Replaces another line too…'
              : 'Replaces an earlier line…'}
        </LinkButton>
      )}
    </div>
  );
}
