import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Line, LineEdit, Lines } from '../../src/protocol';
import { openEvidence } from '../interview/act';
import { Place } from '../prompt/Sources';
import { IconButton, LinkButton } from '../quietButtons';
import { LineEditor } from './LineEditor';
import { LineSources } from './LineSources';
import { editOf, isCorrection, type LineEdits } from './useLineEdits';

interface Props {
  line: Line;
  edits: LineEdits;
  /** The sections that it can move to. Without them it can only be reworded, like the title and the goal. */
  destinations?: Lines['sections'];
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** One line, which is edited, moved or removed where it stands. */
export function LineRow({ line, edits, destinations, actions, children }: Props) {
  const [editing, setEditing] = useState(false);
  const [showsSources, setShowsSources] = useState(false);
  const edit = editOf(line, edits.changeOf(line));
  const text = edit?.text ?? line.text;

  /** The control that had the focus is about to go, so the focus follows the line to wherever it is drawn. */
  function settle(action: () => void) {
    action();
    setEditing(false);
    requestAnimationFrame(() => {
      const row = document.querySelector(`[data-line="${CSS.escape(line.id)}"]`);
      if (document.activeElement === document.body)
        row?.querySelector<HTMLElement>('[data-icon=edit], .link')?.focus();
    });
  }
  const remove = () => settle(() => edits.change(line, { remove: true }));

  if (editing) {
    return (
      <LineEditor line={line} edits={edits} onDone={() => settle(() => undefined)}>
        {destinations && destinations.length > 0 && (
          <div class="row small" role="group" aria-label="Move to">
            <span class="muted">Move to</span>
            {destinations.map(({ id, title }) => (
              <LinkButton key={id} onClick={() => settle(() => edits.change(line, { section: id }))}>
                {title}
              </LinkButton>
            ))}
          </div>
        )}
        {actions}
      </LineEditor>
    );
  }

  // A drag that selects words to copy is not a click.
  const editUnlessSelecting = () =>
    !edit?.remove && getSelection()?.isCollapsed !== false && setEditing(true);
  return (
    <div class={edit?.remove ? 'line removed' : 'line'} data-line={line.id}>
      <div class="line-body">
        <p class="text" dir="auto" onClick={editUnlessSelecting}>
          {line.field && (
            <code>{`${line.field.name}: ${line.field.type}${line.field.required ? '' : ', optional'}`}</code>
          )}
          <LineText line={line} text={text} />
        </p>
        {edit && isCorrection(edit) && (
          <div class="row small">
            <span class="tag changed">{nameOf(edit)}</span>
            <LinkButton label={`Restore: ${line.text}`} onClick={() => settle(() => edits.restore(line))}>
              Restore
            </LinkButton>
          </div>
        )}
        {!edit?.remove && children}
        {showsSources && <LineSources line={line} />}
      </div>
      {!edit?.remove && (
        <span class="actions">
          {!!line.sources?.length && (
            <IconButton
              icon="info"
              label="Show the source"
              subject={text}
              expanded={showsSources}
              onClick={() => setShowsSources(!showsSources)}
            />
          )}
          {destinations && <IconButton icon="cross" label="Remove" subject={text} onClick={remove} />}
          <IconButton
            icon="edit"
            label={destinations ? 'Edit or move' : 'Edit'}
            subject={text}
            onClick={() => setEditing(true)}
          />
        </span>
      )}
    </div>
  );
}

/** A line about the code begins with its place, as the seed will have it. That part opens the file. */
function LineText({ line: { evidence }, text }: { line: Line; text: string }) {
  const place = evidence && `${evidence.file}:${evidence.line}`;
  if (!evidence || !place) return <>{text}</>;
  const link = (
    <span onClick={(event) => event.stopPropagation()}>
      <Place evidence={evidence} open={openEvidence} />
    </span>
  );
  return text.startsWith(`${place}:`) ? (
    <>
      {link}
      {text.slice(place.length)}
    </>
  ) : (
    <>
      {text} {link}
    </>
  );
}

function nameOf({ remove, section, text }: LineEdit): string {
  if (remove) return 'Removed';
  if (section) return text ? 'Edited and moved' : 'Moved';
  return 'Edited';
}
