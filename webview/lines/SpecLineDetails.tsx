import type { Line } from '../../src/protocol';
import type { LineEdits } from './useLineEdits';

interface Props {
  line: Line;
  edits: LineEdits;
  /** It was kept for the whole project. */
  isKept: boolean;
}

/** What stands under a line at the review: how a criterion is checked, and a proposal's tick. */
export function SpecLineDetails({ line, edits, isKept }: Props) {
  const { criterion, proposal } = line;
  const { keep = false, guards = criterion?.guards } = edits.changeOf(line);
  return (
    <>
      {(criterion ?? isKept) && (
        <div class="row small muted">
          {criterion && <span class="tag">{guards ? 'Holds today' : 'New behaviour'}</span>}
          {criterion && <Check {...criterion} />}
          {isKept && <span class="tag">Kept for the project</span>}
        </div>
      )}
      {proposal && (
        <div class={keep ? 'proposal kept small' : 'proposal small'}>
          <label class="check">
            <input type="checkbox" checked={keep} onChange={() => edits.change(line, { keep: !keep })} />
            <span>
              Keep this proposal<span class="unseen">: {line.text}</span>
            </span>
          </label>
          <p class="muted" dir="auto">
            {keep
              ? 'It comes from the code, and now it binds.'
              : `It comes from the code. Unless you keep it, it does not bind, and the seed only notes: ${proposal.asContext}`}
          </p>
        </div>
      )}
    </>
  );
}

function Check({ command, byPerson, tag }: NonNullable<Line['criterion']>) {
  if (command) return <code>{command}</code>;
  return <span>{byPerson ? 'Checked by a person' : `No command yet. Its test tag is ${tag}`}</span>;
}
