import type { StudyView, View } from '../../src/protocol';
import { Button, Spinner } from '../controls';
import { LinkButton } from '../quietButtons';
import { cancel } from './act';
import { FilesSent, LookUps } from './CodeNotes';

/** What the interviewer is doing while no prompt is open, and the way to stop it. */
export function Working({ view: { working, study } }: { view: View }) {
  if (study?.status === 'reading' && !working?.provisional) return <Reading study={study} />;
  return (
    <div class="working stack">
      {working?.provisional && (
        <p class="question provisional" dir="auto">
          {working.provisional}
        </p>
      )}
      <div class="row">
        <Spinner />
        <span class="muted">{working?.label}</span>
        <LinkButton onClick={cancel}>Cancel</LinkButton>
      </div>
    </div>
  );
}

/** The lists grow below the button, so that it holds still. */
function Reading({ study }: { study: StudyView }) {
  return (
    <section class="reading stack" aria-labelledby="reading">
      <h2 id="reading" class="question row">
        Reading your code <Spinner />
      </h2>
      <p class="muted">
        The questions will start from how things work today. If you stop, the interview goes on with what has
        been read.
      </p>
      <div class="row">
        <Button onClick={cancel}>Stop reading</Button>
      </div>
      <LookUps study={study} />
      <FilesSent study={study} open />
    </section>
  );
}
