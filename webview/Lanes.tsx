import type { ComponentChildren } from 'preact';
import type { LaneAdvice, Note } from '../src/protocol';
import { Citation, Links, type OpenEvidence } from './prompt/Sources';

interface Props {
  lanes: LaneAdvice[];
  openEvidence: OpenEvidence;
  actionsFor?: (note: Note) => ComponentChildren;
}

const TITLES: Record<LaneAdvice['lane'], string> = {
  code: 'In the code',
  web: 'On the web',
  data: 'In your data',
  researcher: 'Worth knowing',
  contrarian: 'A doubt',
  simplifier: 'A simpler way',
  architecture: 'For the design',
  architect: 'For the design',
};

/** What each lane of advice or of a review found. The others are named in a tooltip, and take no room. */
export function Lanes({ lanes, openEvidence, actionsFor }: Props) {
  const speaking = lanes.filter(({ notes }) => notes.length > 0);
  const silent = lanes.filter(({ notes }) => notes.length === 0);
  return (
    <div class="lanes" title={silent.map(outcomeOf).join('\n')}>
      {speaking.length === 0 ? (
        <p class="muted">{whyNothing(lanes)}</p>
      ) : (
        <dl class="sections">
          {speaking.map(({ lane, notes }) => (
            <div key={lane}>
              <dt>{TITLES[lane]}</dt>
              {notes.map((note) => (
                <dd key={note.text}>
                  <NoteText note={note} openEvidence={openEvidence} />
                  {actionsFor?.(note)}
                </dd>
              ))}
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

const outcomeOf = ({ lane, status, reason = '' }: LaneAdvice) =>
  `${TITLES[lane]}: ${status === 'not-run' ? `not run. ${reason}` : 'found nothing.'}`;

function whyNothing(lanes: LaneAdvice[]): string {
  if (lanes.some(({ status }) => status !== 'not-run')) return 'Nothing to add.';
  return [...new Set(lanes.map(({ reason }) => reason))].join(' ');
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
