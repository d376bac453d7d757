import type { ComponentChildren } from 'preact';
import type { Line, Lines } from '../../src/protocol';
import { LineRow } from './LineRow';
import type { LineEdits } from './useLineEdits';

interface Props extends Lines {
  edits: LineEdits;
  /** What stands under a line's text. */
  detailsOf: (line: Line, binds: boolean) => ComponentChildren;
  /** Further actions while a line is being edited. */
  actionsOf?: (line: Line) => ComponentChildren;
}

/** Lines under their sections, as the user's edits would leave them. Each section says whether it binds. */
export function LineList({ sections, lines, edits, detailsOf, actionsOf }: Props) {
  const sectionOf = (line: Line) => edits.changeOf(line).section ?? line.section;
  return (
    <>
      {sections.map(({ id, title, binds }) => {
        const own = lines.filter((line) => sectionOf(line) === id);
        if (own.length === 0) return null;
        return (
          <div key={id} class={binds ? 'line-section binds' : 'line-section'} data-section={id}>
            <h3>
              {title} <span class="force">{binds ? 'binds' : 'does not bind'}</span>
            </h3>
            <ul>
              {own.map((line) => (
                <li key={line.id}>
                  <LineRow
                    line={line}
                    edits={edits}
                    destinations={sections.filter((section) => section.open && section.id !== id)}
                    actions={actionsOf?.(line)}
                  >
                    {detailsOf(line, binds)}
                  </LineRow>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </>
  );
}
