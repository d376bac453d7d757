import { useRef } from 'preact/hooks';
import type { IdeaScreen } from '../../src/protocol';
import { Button, Dropdown, TextArea, TextField } from '../controls';
import { useDraft } from '../drafts';
import { Interviewers } from '../interviewers/Interviewers';
import { isSend, SEND_KEYS, useKeys } from '../keys';
import { Notice } from '../Notice';
import { useFirstFocus } from '../useFirstFocus';
import { useSending } from '../useSending';
import { act } from './act';
import { REFERENCE_FIELD, referencesIn, TERMS_FIELD, termsIn } from './Vocabulary';

const PROJECT_TYPES = [
  { value: '', label: 'Detect from the folder' },
  { value: 'brownfield', label: 'It changes existing code' },
  { value: 'greenfield', label: 'It starts from nothing' },
];

export function IdeaForm({ subject, folders, interviewers }: IdeaScreen) {
  const box = useRef<HTMLElement>(null);
  const [idea, setIdea] = useDraft('idea', subject.prefill);
  const [folder, setFolder] = useDraft('folder');
  const [projectType, setProjectType] = useDraft('projectType');
  const [terms, setTerms] = useDraft('terms');
  const [reference, setReference] = useDraft('reference');
  const { refusal, attempt } = useSending();
  const { revises } = subject;
  const root = folders.find((open) => open.root === folder)?.root ?? subject.root;
  const heading = revises ? `What should change in ${revises.name}?` : 'What do you want to build?';

  const start = () =>
    attempt(() =>
      act({
        type: 'start',
        idea,
        root,
        terms: termsIn(terms),
        references: referencesIn(reference),
        ...((projectType === 'brownfield' || projectType === 'greenfield') && { projectType }),
      }),
    );
  useFirstFocus(box);
  useKeys((event) => {
    if (!isSend(event)) return;
    event.preventDefault();
    void start();
  });

  return (
    <main class="idea centred stack">
      <h1 class="question">{heading}</h1>
      <p class="muted">
        {revises
          ? 'Describe the new need. You are asked only about what it touches, and the result is a new file.'
          : 'A few words are enough, or paste a whole brief. A short interview turns it into a seed: a specification that a coding agent can build from.'}
      </p>
      <TextArea
        id="idea"
        inputRef={box}
        label={heading}
        placeholder={revises ? 'Also let customers ask for a refund' : 'Add payments'}
        value={idea}
        onInput={setIdea}
      />
      {folders.length > 1 && !revises && (
        <Dropdown
          label="Folder"
          value={root}
          options={folders.map((open) => ({ value: open.root, label: open.name }))}
          onChange={setFolder}
        />
      )}
      <Interviewers state={interviewers} act={act} />
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <div class="row ways-out">
        <Button primary onClick={start}>
          Start interview
        </Button>
        <span class="hint">{SEND_KEYS} starts</span>
      </div>
      <details>
        <summary>Options</summary>
        <div class="stack">
          <Dropdown label="Project" value={projectType} options={PROJECT_TYPES} onChange={setProjectType} />
          <TextField {...TERMS_FIELD} value={terms} onInput={setTerms} />
          <TextField {...REFERENCE_FIELD} value={reference} onInput={setReference} />
        </div>
      </details>
    </main>
  );
}
