import type { EntryView, View } from '../../src/protocol';
import { Links, Place } from '../prompt/Sources';
import { IconButton, LinkButton } from '../quietButtons';
import { amend, openEvidence } from './act';

const SECTIONS: Record<EntryView['kind'], string> = {
  decision: 'Decisions',
  constraint: 'Constraints',
  'non-goal': 'Out of scope',
  criterion: 'Acceptance criteria',
  assumption: 'Assumptions',
  'open-question': 'Open questions',
  fact: 'Facts',
};

const TRACKS: EntryView['track'][] = ['scope', 'constraints', 'outputs', 'verification'];

const ADOPTIONS: Partial<Record<EntryView['kind'], string>> = {
  fact: 'a constraint',
  assumption: 'a decision',
};

/** The ledger, laid out as the seed that it is growing into. */
export function SeedDraft({ view, editable }: { view: View; editable: boolean }) {
  const { ledger, projectType } = view;
  const fields = new Map(ledger.flatMap((entry) => entry.fields ?? []).map((field) => [field.name, field]));
  const otherType = projectType === 'brownfield' ? 'greenfield' : 'brownfield';
  return (
    <aside class="seed-draft" aria-labelledby="seed-draft">
      <h2 id="seed-draft">{view.prompt || view.working ? 'Seed draft' : 'What was decided'}</h2>
      <ul class="tracks" aria-label="Entries by track">
        {TRACKS.map((track) => (
          <li key={track}>
            {track} <b>{ledger.filter((entry) => entry.track === track && entry.kind !== 'fact').length}</b>
          </li>
        ))}
      </ul>
      {Object.entries(SECTIONS).map(([kind, title]) => {
        const entries = ledger.filter((entry) => entry.kind === kind);
        return (
          entries.length > 0 && (
            <div key={kind} data-kind={kind}>
              <h3>{title}</h3>
              <ul>
                {entries.map((entry) => (
                  <Entry key={entry.id} entry={entry} editable={editable} />
                ))}
              </ul>
            </div>
          )
        );
      })}
      {fields.size > 0 && (
        <div>
          <h3>Fields</h3>
          <ul class="fields">
            {[...fields.values()].map(({ name, type }) => (
              <li key={name}>
                {name} <span class="muted">{type}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
      <h3>Project</h3>
      <p>
        {projectType === 'brownfield'
          ? 'Brownfield: changes existing code.'
          : 'Greenfield: starts from nothing.'}{' '}
        {editable && (
          <LinkButton onClick={() => amend({ type: 'set-project-type', projectType: otherType })}>
            Treat as {otherType}
          </LinkButton>
        )}
      </p>
      {view.notices.map((notice) => (
        <p key={notice} class="muted">
          {notice}
        </p>
      ))}
    </aside>
  );
}

function Entry({ entry, editable }: { entry: EntryView; editable: boolean }) {
  const { id, kind, text, evidence, source, round } = entry;
  const adoption = ADOPTIONS[kind];
  const revise = () => amend({ type: 'revise-entry', id });
  const origin = source !== 'user' ? `from ${source}` : round ? `from round ${round}` : 'from you';
  return (
    <li class="entry">
      <span class="id" title={`On the ${entry.track} track, ${origin}`}>
        {id}
      </span>
      <div>
        <p dir="auto">{text}</p>
        {evidence && (
          <div class="row source">
            <Place evidence={evidence} open={openEvidence} />
            {editable && entry.autoConfirmed && (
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
              label={`Make ${id} ${adoption}`}
              onClick={() => amend({ type: 'adopt-entry', id })}
            />
          )}
          {!entry.autoConfirmed && <IconButton icon="edit" label={`Revise ${id}`} onClick={revise} />}
          <IconButton
            icon="cross"
            label={`Remove ${id}`}
            onClick={() => amend({ type: 'remove-entry', id })}
          />
        </span>
      )}
    </li>
  );
}
