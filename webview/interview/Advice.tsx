import type { Note, Prompt, View } from '../../src/protocol';
import { continueTyping, Spinner } from '../controls';
import { Lanes } from '../Lanes';
import { ANSWER_BOX_ID } from '../prompt/PromptCard';
import { useAnswer } from '../prompt/useAnswer';
import { LinkButton } from '../quietButtons';
import { amend, cancel, openEvidence } from './act';

const TITLES = { advice: 'Advice', review: 'A second opinion' };

/** Advice and the lateral review. They stand below the question, and change nothing unless they are taken. */
export function Advice({ view }: { view: View }) {
  const question = view.driver !== 'agent' && view.prompt?.kind === 'question' ? view.prompt : undefined;
  const notesOf = (lanes: View['advice']) =>
    Array.isArray(lanes) ? lanes.flatMap(({ notes }) => notes) : [];
  // The one draft with which the engine can settle the question, as an assumption.
  const assumable = [...notesOf(view.advice), ...notesOf(view.review)].find(({ draft }) => draft);
  const actionsFor = (note: Note) =>
    note.draft &&
    question && <DraftActions question={question} draft={note.text} assumable={note === assumable} />;

  return (
    <>
      {(['advice', 'review'] as const).map((kind) => {
        const lanes = view[kind];
        const isEmpty = notesOf(lanes).length === 0;
        if (lanes === 'running') {
          return (
            <div key={kind} class="row muted">
              <Spinner /> {TITLES[kind]} is on its way… <LinkButton onClick={cancel}>Cancel</LinkButton>
            </div>
          );
        }
        const hasFailed = lanes?.every(({ status }) => status === 'not-run');
        // Nobody asked for the second opinion, so it does not report that it has none.
        if (!lanes || (isEmpty && !hasFailed && kind === 'review')) return null;
        return (
          <details key={kind} open class="advice">
            <summary>{TITLES[kind]}</summary>
            <Lanes lanes={lanes} openEvidence={openEvidence} actionsFor={actionsFor} />
            {hasFailed && question && (
              <p class="small">
                <LinkButton onClick={() => amend({ type: 'request-advice' })}>Try again</LinkButton>
              </p>
            )}
          </details>
        );
      })}
    </>
  );
}

function DraftActions({
  question,
  draft,
  assumable,
}: {
  question: Prompt;
  draft: string;
  assumable: boolean;
}) {
  const { text } = useAnswer(question);
  const addition = text.includes(draft) ? '' : text.trim() === '' ? draft : `\n${draft}`;
  return (
    <div class="row">
      <LinkButton onClick={() => continueTyping(document.getElementById(ANSWER_BOX_ID), addition)}>
        Use as my answer
      </LinkButton>
      {assumable && (
        <LinkButton onClick={() => amend({ type: 'assume-draft' })}>Record as an assumption</LinkButton>
      )}
    </div>
  );
}
