import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Choice, Prompt, Reply } from '../../src/protocol';
import { Button, TextArea } from '../controls';
import { useDraft } from '../drafts';
import type { Refusal } from '../host';
import { isSend, isTyping, SEND_KEYS, useKeys } from '../keys';
import { Notice } from '../Notice';
import { LinkButton } from '../quietButtons';
import { useFirstFocus } from '../useFirstFocus';
import { useSending } from '../useSending';
import { ChoiceButtons, ChoiceRows } from './Choices';
import { PromptBody } from './PromptBody';
import type { OpenEvidence } from './Sources';

/** Questions share one draft, so what was typed is still there if the question changes under it. */
export const ANSWER_DRAFT = 'answer';

/** Elsewhere Enter needs a pick first, so that one press too many cannot confirm a fact, write a seed or take a risk. */
function choiceOnEnter({ kind, choices: [first] }: Prompt): Choice | undefined {
  const isHarmless =
    kind === 'failure' ? first?.id === 'retry' : ['refine', 'summary', 'finish'].includes(kind);
  return isHarmless && !first?.aside ? first : undefined;
}

/** Prompts with the same words can offer different texts to edit, and each keeps its own draft. */
const draftOf = ({ kind, text, prefill = '' }: Prompt) =>
  kind === 'question' ? ANSWER_DRAFT : text + prefill;

interface Props {
  prompt: Prompt;
  send: (reply: Reply) => Promise<Refusal>;
  openEvidence: OpenEvidence;
  /** Further quiet actions. They stand before the one that finishes, and `last` stands after it. */
  children?: ComponentChildren;
  last?: ComponentChildren;
}

/** Any prompt, with its choices, its text box and its keys. Give it `key={prompt.id}`. */
export function PromptCard({ prompt, send, openEvidence, children, last }: Props) {
  const card = useRef<HTMLElement>(null);
  const box = useRef<HTMLElement>(null);
  const [text, setText] = useDraft(draftOf(prompt), prompt.prefill);
  const [picked, setPicked] = useState<Choice>();
  const { refusal, attempt } = useSending();

  const choices = prompt.choices.filter(({ aside }) => !aside);
  const asides = prompt.choices.filter(({ aside }) => aside);
  const inRows = prompt.kind === 'question' || prompt.kind === 'conflict';
  // These two have a choice that asks for the correction, so a box would only say the same twice.
  const hasBox = prompt.acceptsText && prompt.kind !== 'confirm-fact' && prompt.kind !== 'restate';
  const hasText = hasBox && text.trim() !== '';
  const onEnter = picked ?? choiceOnEnter(prompt);
  useFirstFocus(hasText || (hasBox && choices.length === 0) ? box : card);

  async function answer(choice: Choice | undefined) {
    // Leaving the prompt sends no text. The draft waits for the user's return.
    const withText = hasText && choice?.id !== 'finish' && choice?.id !== 'back';
    if (!choice && !withText) return;
    const reply = { promptId: prompt.id, ...(choice && { choice: choice.id }), ...(withText && { text }) };
    if ((await attempt(() => send(reply))) && withText) setText(undefined);
  }

  useKeys((event) => {
    const focused = document.activeElement;
    if (isTyping() && focused !== box.current) return;
    const numbered = choices[Number(event.key) - 1];
    if (isSend(event)) {
      event.preventDefault();
      void answer(hasText ? picked : onEnter);
    } else if (focused === box.current) {
      if (event.key === 'Escape') card.current?.focus();
    } else if (event.ctrlKey || event.metaKey || event.altKey) {
      if (event.key === 'v') box.current?.focus();
    } else if (numbered) {
      setPicked(numbered === picked ? undefined : numbered);
      card.current?.focus();
    } else if (event.key === 'Enter') {
      if (onEnter && (focused === card.current || focused === document.body)) void answer(onEnter);
    } else if (/^\S$/u.test(event.key)) {
      // The character lands in the box, so nobody has to click it before typing.
      box.current?.focus();
    }
  });

  const wayOut = (choice: Choice) => (
    <LinkButton key={choice.id} onClick={() => answer(choice)}>
      {choice.label}
    </LinkButton>
  );
  const Choices = inRows ? ChoiceRows : ChoiceButtons;
  return (
    <section
      ref={card}
      class="prompt stack"
      tabIndex={-1}
      data-kind={prompt.kind}
      data-prompt={prompt.id}
      aria-labelledby="prompt-text"
      aria-describedby={prompt.notice ? 'prompt-notice prompt-details' : 'prompt-details'}
    >
      <PromptBody prompt={prompt} openEvidence={openEvidence} />
      {choices.length > 0 && <Choices choices={choices} picked={picked} onChoose={answer} />}
      {hasBox && (
        <TextArea
          id={ANSWER_DRAFT}
          inputRef={box}
          label={choices.length > 0 ? 'Your own answer, or a note on a choice' : prompt.text}
          placeholder={placeholderFor(prompt, picked)}
          value={text}
          onInput={setText}
        />
      )}
      {refusal && <Notice tone="error">{refusal}</Notice>}
      <div class="row ways-out">
        {hasBox && (
          <Button primary disabled={!hasText && !picked} onClick={() => answer(picked)}>
            Send
          </Button>
        )}
        {asides.filter(({ id }) => id !== 'finish').map(wayOut)}
        {children}
        {asides.filter(({ id }) => id === 'finish').map(wayOut)}
        {last}
        <span class="hint" aria-live="polite">
          {hintFor(hasText, onEnter, choices.length)}
        </span>
      </div>
    </section>
  );
}

function placeholderFor({ kind, choices }: Prompt, picked: Choice | undefined): string {
  if (choices.every(({ aside }) => aside)) return '';
  if (kind !== 'question') return 'Or write your own';
  return picked ? 'Add a note to your choice, if you like' : 'Your own answer, or a note to go with a choice';
}

function hintFor(hasText: boolean, onEnter: Choice | undefined, choiceCount: number): ComponentChildren {
  if (hasText || choiceCount === 0) return `${SEND_KEYS} sends`;
  if (!onEnter) return `${choiceCount > 1 ? `1–${choiceCount}` : '1'} then Enter`;
  return (
    <>
      Enter confirms<span class="unseen"> {onEnter.label}</span>
    </>
  );
}
