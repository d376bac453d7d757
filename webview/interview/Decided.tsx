import type { EntryView, View } from '../../src/protocol';
import { Entry } from './Entry';

const SECTIONS: Record<EntryView['kind'], string> = {
  decision: 'Decisions',
  constraint: 'Constraints',
  'non-goal': 'Out of scope',
  criterion: 'Done when',
  assumption: 'Assumed',
  'open-question': 'Put off',
  fact: 'Context',
};

/** The scan found it, and nobody was asked. Such entries are listed with the project. */
export const isAboutProject = ({ autoConfirmed, projectRule }: EntryView) =>
  autoConfirmed ?? projectRule ?? false;

/** What the conversation has settled, laid out as the seed that it is growing into. */
export function Decided({ view, editable, open }: { view: View; editable: boolean; open: boolean }) {
  const entries = view.ledger.filter((entry) => !isAboutProject(entry));
  const fields = new Map(entries.flatMap((entry) => entry.fields ?? []).map((field) => [field.name, field]));
  if (entries.length === 0) return null;
  return (
    <details class="decided" open={open}>
      <summary>{view.seed ? 'What was decided' : 'Decided so far'}</summary>
      {Object.entries(SECTIONS).map(([kind, title]) => {
        const own = entries.filter((entry) => entry.kind === kind);
        return (
          own.length > 0 && (
            <div key={kind} data-kind={kind}>
              <h2>{title}</h2>
              <ul>
                {own.map((entry) => (
                  <Entry
                    key={entry.id}
                    entry={entry}
                    editable={editable}
                    isKept={view.keptForProject.includes(entry.text)}
                  />
                ))}
              </ul>
            </div>
          )
        );
      })}
      {fields.size > 0 && (
        <div>
          <h2>Fields</h2>
          <ul class="fields">
            {[...fields.values()].map(({ name, type }) => (
              <li key={name}>
                {name} <span class="muted">{type}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </details>
  );
}
