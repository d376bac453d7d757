import type { LaneAdvice, Note, View } from '../../src/protocol';
import { LinkButton, Spinner } from '../controls';
import { useDraft } from '../drafts';
import { ANSWER_DRAFT } from '../prompt/PromptCard';
import { Citation, Links } from '../prompt/Sources';
import { amend, openEvidence } from './act';

interface Props {
  title: string;
  lanes: View['advice'];
  /** Whether a question is open that a draft could answer. */
  answerable: boolean;
  /** The one draft with which the engine can settle the question, as an assumption. */
  assumable: Note | undefined;
}

/** Advice or a lateral review. It stands below the question, and changes nothing unless it is taken. */
export function Advice({ title, lanes, answerable, assumable }: Props) {
  if (!lanes) return null;
  if (lanes === 'running') {
    return (
      <p class="row muted">
        <Spinner /> {title} is on its way…
      </p>
    );
  }
  const silent = lanes.filter(({ notes }) => notes.length === 0);
  return (
    <details open class="advice">
      <summary>{title}</summary>
      <dl class="sections">
        {lanes
          .filter((lane) => !silent.includes(lane))
          .map(({ lane, notes }) => (
            <div key={lane}>
              <dt>{lane}</dt>
              {notes.map((note) => (
                <dd key={note.text}>
                  <NoteText note={note} />
                  {note.draft && answerable && (
                    <DraftActions draft={note.text} assumable={note === assumable} />
                  )}
                </dd>
              ))}
            </div>
          ))}
      </dl>
      <ul class="silent-lanes muted">
        {[...byOutcome(silent)].map(([outcome, names]) => (
          <li key={outcome}>
            <span class="lane-names">{names.join(', ')}</span>: {outcome}
          </li>
        ))}
      </ul>
    </details>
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

function NoteText({ note: { text, measurement, evidence, links } }: { note: Note }) {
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

function DraftActions({ draft, assumable }: { draft: string; assumable: boolean }) {
  const [typed, setTyped] = useDraft(ANSWER_DRAFT);
  const take = () => {
    if (!typed.includes(draft)) setTyped(typed.trim() === '' ? draft : `${typed}\n${draft}`);
    document.getElementById(ANSWER_DRAFT)?.focus();
  };
  return (
    <div class="row">
      <LinkButton onClick={take}>Use as my answer</LinkButton>
      {assumable && (
        <LinkButton onClick={() => amend({ type: 'assume-draft' })}>Record as an assumption</LinkButton>
      )}
    </div>
  );
}
