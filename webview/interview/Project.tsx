import type { View } from '../../src/protocol';
import { LinkButton } from '../quietButtons';
import { amend } from './act';
import { isAboutProject } from './Decided';
import { Entry } from './Entry';

/** What the scan found: the stack, and the rules that the project has written down. */
export function Project({ view, editable }: { view: View; editable: boolean }) {
  const entries = view.ledger.filter(isAboutProject);
  const hasCode = view.projectType === 'brownfield';
  // A rule that binds goes into the seed, so it must not hide in a fold.
  const hasBindingRule = entries.some(({ kind }) => kind !== 'fact');
  // Nobody was asked about these, so they show until the first answer.
  const isNews = entries.length > 0 && view.rounds.length <= 1;
  return (
    <details class="project" open={(hasBindingRule || isNews) && view.prompt?.kind !== 'restate'}>
      <summary>About the project {entries.length > 0 && <span class="count">{entries.length}</span>}</summary>
      <ul>
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} editable={editable} isKept={false} />
        ))}
      </ul>
      <p class="muted small" title={view.projectType}>
        {hasCode ? 'This changes existing code.' : 'This starts from nothing.'}{' '}
        {editable && (
          <LinkButton
            onClick={() =>
              amend({ type: 'set-project-type', projectType: hasCode ? 'greenfield' : 'brownfield' })
            }
          >
            {hasCode ? 'Treat it as a new project' : 'Treat it as existing code'}
          </LinkButton>
        )}
      </p>
    </details>
  );
}
