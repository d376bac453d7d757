import type { StudyView, View } from '../../src/protocol';
import { Spinner } from '../controls';
import { counted } from '../counted';
import { Place } from '../prompt/Sources';
import { LinkButton } from '../quietButtons';
import { amend, cancel, openEvidence } from './act';

const KINDS: Record<StudyView['findings'][number]['kind'], string> = {
  change: 'Must change',
  interaction: 'Touches this',
  convention: 'Convention',
  trap: 'Watch out',
};

interface Props {
  view: View;
  editable: boolean;
  open: boolean;
}

/** What the interviewer found in the code, and all that it was sent. With no findings, the places that the search found. */
export function CodeNotes({ view: { study, places, prompt }, editable, open }: Props) {
  const findings = study?.findings ?? [];
  const isReading = study?.status === 'reading';
  // With no prompt open, the reading has the stage.
  const showsReading = study !== null && (!isReading || prompt !== null);
  if (!showsReading && findings.length + places.length === 0) return null;
  return (
    <details class="code-notes" open={open && (findings.length > 0 || showsReading)}>
      <summary>
        {findings.length > 0 ? 'How it works today' : 'Related code'}{' '}
        <span class="count">{findings.length || places.length}</span>
      </summary>
      <ul>
        {findings.map(({ id, kind, text, evidence }) => (
          <li key={id} class="finding">
            <p dir="auto">{text}</p>
            <div class="row source small">
              <span class="tag">{KINDS[kind]}</span>
              <Place evidence={evidence} open={openEvidence} />
              {editable && (
                <LinkButton
                  label={`That's wrong: ${text}`}
                  onClick={() => amend({ type: 'revise-entry', id })}
                >
                  That's wrong
                </LinkButton>
              )}
            </div>
          </li>
        ))}
        {findings.length === 0 &&
          places.map(({ file, line, why }) => (
            <li key={`${file}:${line}`} class="finding">
              <Place evidence={{ file, line, quote: '' }} open={openEvidence} />
              <p class="muted small">{why}</p>
            </li>
          ))}
      </ul>
      {showsReading && (
        <>
          {isReading && (
            <div class="row muted small">
              <Spinner /> Reading more… <LinkButton onClick={cancel}>Stop reading</LinkButton>
            </div>
          )}
          {study.status === 'stopped' && <p class="muted small">The reading was stopped early.</p>}
          <FilesSent study={study} open={false} />
          {study.lookUps.length > 0 && (
            <details class="small">
              <summary>{counted(study.lookUps.length, 'look-up')}</summary>
              <LookUps study={study} />
            </details>
          )}
        </>
      )}
    </details>
  );
}

export function LookUps({ study }: { study: StudyView }) {
  return (
    <ul class="look-ups">
      {study.lookUps.map(({ text, refused }, index) => (
        <li key={index}>
          {text}
          {refused && <span class="muted"> · not sent: {refused}</span>}
        </li>
      ))}
    </ul>
  );
}

export function FilesSent({ study: { files }, open }: { study: StudyView; open: boolean }) {
  if (files.length === 0) return null;
  return (
    <details class="files-sent small" open={open}>
      <summary>Sent to the model: parts of {counted(files.length, 'file')}</summary>
      <ul>
        {files.map(({ file, lines }) => (
          <li key={file}>
            {file} <span class="muted">{counted(lines, 'line')}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
