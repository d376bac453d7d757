import type { Note, View } from '../../src/protocol';
import { Spinner } from '../controls';
import { useDraft } from '../drafts';
import { Lanes } from '../Lanes';
import { ANSWER_DRAFT } from '../prompt/PromptCard';
import { LinkButton } from '../quietButtons';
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
  return (
    <details open class="advice">
      <summary>{title}</summary>
      <Lanes
        lanes={lanes}
        openEvidence={openEvidence}
        actionsFor={(note) =>
          note.draft && answerable && <DraftActions draft={note.text} assumable={note === assumable} />
        }
      />
    </details>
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
