import { useEffect, useRef, useState } from 'preact/hooks';
import type { View } from '../../src/protocol';
import { Button, Spinner, TextField } from '../controls';
import { useDraft } from '../drafts';
import { Citation } from '../prompt/Sources';
import { LinkButton } from '../quietButtons';
import { useSending } from '../useSending';
import { amend, cancel, openEvidence } from './act';

/** The link that lets the user put a question, and what they have asked at the open prompt, with the answers. */
export function useAskBack({ askedBack, rounds, prompt }: View) {
  const [draft, setDraft] = useDraft('ask-back');
  const [isAsking, setAsking] = useState(draft !== '');
  const { attempt } = useSending();
  const lastRound = rounds.at(-1)?.number ?? -1;
  // By Refine, the user has read what was answered at the question.
  const [answeredBefore] = useState(askedBack.filter(({ answer }) => answer !== null).length);

  async function ask() {
    if (draft.trim() === '' || !(await attempt(() => amend({ type: 'ask-back', text: draft })))) return;
    setDraft(undefined);
    setAsking(false);
  }

  return {
    control: (
      <LinkButton expanded={isAsking} onClick={() => setAsking(!isAsking)}>
        Ask a question
      </LinkButton>
    ),
    exchanges: (
      <div class="stack" aria-live="polite">
        {askedBack.map(
          (asked, index) =>
            asked.round > lastRound && (
              <Exchange
                key={index}
                asked={asked}
                isFresh={
                  index === askedBack.length - 1 && (index >= answeredBefore || prompt?.kind !== 'refine')
                }
              />
            ),
        )}
        {isAsking && <QuestionField text={draft} onInput={setDraft} ask={ask} />}
      </div>
    ),
  };
}

function QuestionField({
  text,
  onInput,
  ask,
}: {
  text: string;
  onInput: (text: string) => void;
  ask: () => unknown;
}) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => (row.current?.firstElementChild as HTMLElement | undefined)?.focus(), []);
  return (
    <div ref={row} class="add-field">
      <TextField
        label="Your question. It is not recorded as an answer"
        placeholder="What does the code do today?"
        value={text}
        onInput={onInput}
        onEnter={ask}
      />
      <Button onClick={ask}>Ask</Button>
    </div>
  );
}

/** One question of the user's, and its answer. A fresh one brings itself into view, and an older one is folded. */
export function Exchange({ asked, isFresh }: { asked: View['askedBack'][number]; isFresh: boolean }) {
  const exchange = useRef<HTMLDetailsElement>(null);
  const { question, answer, evidence } = asked;
  useEffect(() => {
    if (isFresh) exchange.current?.scrollIntoView({ block: 'nearest' });
  }, [isFresh, answer]);
  return (
    <details ref={exchange} class="exchange" open={isFresh}>
      <summary dir="auto">You asked: {question}</summary>
      {answer === null ? (
        <div class="row muted">
          <Spinner /> Looking into it… <LinkButton onClick={cancel}>Cancel</LinkButton>
        </div>
      ) : (
        <p dir="auto">{answer}</p>
      )}
      {evidence.map((cited) => (
        <Citation key={`${cited.file}:${cited.line}`} evidence={cited} open={openEvidence} />
      ))}
    </details>
  );
}
