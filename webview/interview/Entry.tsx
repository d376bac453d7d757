import type { EntryView } from '../../src/protocol';
import { Links, Place } from '../prompt/Sources';
import { IconButton, LinkButton } from '../quietButtons';
import { amend, openEvidence } from './act';

const ADOPTIONS: Partial<Record<EntryView['kind'], string>> = {
  fact: 'Make it a constraint',
  assumption: 'Make it a decision',
};

const CAN_HOLD_FOR_PROJECT: EntryView['kind'][] = ['decision', 'constraint', 'non-goal'];

interface Props {
  entry: EntryView;
  editable: boolean;
  /** It was kept for the whole project. */
  isKept: boolean;
}

export function Entry({ entry, editable, isKept }: Props) {
  const { id, kind, text, evidence, source, round, autoConfirmed, projectRule } = entry;
  const adoption = ADOPTIONS[kind];
  const revise = () => amend({ type: 'revise-entry', id });
  const origin = source !== 'user' ? `from ${source}` : round ? `from answer ${round}` : 'from you';
  const canKeep = CAN_HOLD_FOR_PROJECT.includes(kind) && !isKept && !projectRule;
  return (
    <li class="entry">
      <div>
        <p dir="auto" title={`${id}, ${origin}, on the ${entry.track} track`}>
          {text} {isKept && <span class="tag">Kept for the project</span>}
        </p>
        {evidence && (
          <div class="row source small">
            {projectRule && (
              <span class="tag">{kind === 'fact' ? 'Project rule' : 'Project rule, binds'}</span>
            )}
            <Place evidence={evidence} open={openEvidence} />
            {editable && autoConfirmed && (
              <LinkButton label={`That's wrong: ${text}`} onClick={revise}>
                That's wrong
              </LinkButton>
            )}
          </div>
        )}
        <Links links={entry.links} />
      </div>
      {editable && (
        <span class="actions">
          {adoption && (
            <IconButton
              icon="adopt"
              label={adoption}
              subject={text}
              onClick={() => amend({ type: 'adopt-entry', id })}
            />
          )}
          {canKeep && (
            <IconButton
              icon="pin"
              label="Keep for the whole project"
              subject={text}
              onClick={() => amend({ type: 'keep-for-project', id })}
            />
          )}
          <IconButton
            icon="cross"
            label="Remove"
            subject={text}
            onClick={() => amend({ type: 'remove-entry', id })}
          />
          {!autoConfirmed && <IconButton icon="edit" label="Edit" subject={text} onClick={revise} />}
        </span>
      )}
    </li>
  );
}
