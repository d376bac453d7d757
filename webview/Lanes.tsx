import type { ComponentChildren } from 'preact';
import type { LaneAdvice, Note } from '../src/protocol';
import { Citation, Links, type OpenEvidence } from './prompt/Sources';

interface Props {
  lanes: LaneAdvice[];
  openEvidence: OpenEvidence;
  actionsFor?: (note: Note) => ComponentChildren;
}

/** What each lane of advice or of a review found. Those with nothing to say share a line or two below. */
export function Lanes({ lanes, openEvidence, actionsFor }: Props) {
  const silent = lanes.filter(({ notes }) => notes.length === 0);
  return (
    <div class="lanes">
      <dl class="sections">
        {lanes
          .filter((lane) => !silent.includes(lane))
          .map(({ lane, notes }) => (
            <div key={lane}>
              <dt>{lane}</dt>
              {notes.map((note) => (
                <dd key={note.text}>
                  <NoteText note={note} openEvidence={openEvidence} />
                  {actionsFor?.(note)}
                </dd>
              ))}
            </div>
          ))}
      </dl>
      <ul class="silent-lanes muted">
        {[...byOutcome(silent)].map(([outcome, names]) => (
          <li key={outcome}>
            {names.join(', ')}: {outcome}
          </li>
        ))}
      </ul>
    </div>
  );
}

function byOutcome(lanes: LaneAdvice[]): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const { lane, status, reason } of lanes) {
    const outcome = status === 'not-run' ? `not run. ${reason ?? ''}` : 'found nothing.';
    names.set(outcome, [...(names.get(outcome) ?? []), lane]);
  }
  return names;
}

function NoteText({ note, openEvidence }: { note: Note; openEvidence: OpenEvidence }) {
  const { text, measurement, evidence, links } = note;
  return (
    <>
      <p dir="auto">{text}</p>
      {measurement && (
        <p class="muted">
          {measurement.metric}, measured with {measurement.tool} at{' '}
          {new Date(measurement.takenAt).toLocaleString()}
        </p>
      )}
      {evidence && <Citation evidence={evidence} open={openEvidence} />}
      <Links links={links} />
    </>
  );
}
