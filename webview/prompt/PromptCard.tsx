import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Choice, Prompt, Reply } from '../../src/protocol';
import { Button, TextArea } from '../controls';
import type { Refusal } from '../host';
import { SEND_KEYS } from '../keys';
import { Notice } from '../Notice';
import { LinkButton } from '../quietButtons';
import { useFirstFocus } from '../useFirstFocus';
import { useSending } from '../useSending';
import { ChoiceButtons, ChoiceRows } from './Choices';
import { PromptBody } from './PromptBody';
import type { OpenEvidence } from './Sources';
import { useAnswer } from './useAnswer';
import { useAnswerKeys } from './useAnswerKeys';

export const ANSWER_BOX_ID = 'answer';

/** These leave the prompt, so they send no text. What was typed waits for the user's return. */
const EXITS = ['finish', 'back'];

/** Elsewhere Enter needs a pick first, so that one press too many cannot confirm a fact, write a seed or take a risk. */
function harmlessChoice({ kind, choices: [first] }: Prompt): Choice[] {
  const isHarmless =
    kind === 'failure' ? first?.id === 'retry' : ['refine', 'summary', 'finish'].includes(kind);
  return isHarmless && first && !first.aside ? [first] : [];
}

interface Props {
  prompt: Prompt;
  send: (reply: Reply) => Promise<Refusal>;
  openEvidence: OpenEvidence;
  /** Stands between the prompt's words and its choices. */
  body?: ComponentChildren;
  /** Further quiet actions. They stand before the one that finishes, and `last` stands after it. */
  children?: ComponentChildren;
  last?: ComponentChildren;
}

/** Any prompt, with its choices, its text box and its keys. Give it `key={prompt.id}`. */
export function PromptCard({ prompt, send, openEvidence, body, children, last }: Props) {
  const card = useRef<HTMLElement>(null);
  const box = useRef<HTMLElement>(null);
  const answer = useAnswer(prompt);
  const { text, picked } = answer;
  const { refusal, attempt } = useSending();

  const choices = prompt.choices.filter(({ aside }) => !aside);
  const asides = prompt.choices.filter(({ aside, id }) => aside && id !== 'finish');
  const finish = prompt.choices.filter(({ aside, id }) => aside && id === 'finish');
  const inRows = prompt.kind === 'question' || prompt.kind === 'conflict';
  const isLong = prompt.kind === 'refine' || prompt.kind === 'restate';
  const multiple = prompt.multiple ?? false;
  const isBrief = prompt.kind === 'confirm-fact';
  const hasText = prompt.acceptsText && text.trim() !== '';
  const onEnter = picked.length > 0 || hasText ? picked : harmlessChoice(prompt);

  async function reply(chosen: Choice[]) {
    const leaves = chosen.some(({ id }) => EXITS.includes(id));
    const withText = hasText && !leaves;
    if (chosen.length === 0 && !withText) return;
    const choice = prompt.choices.flatMap((each) => (chosen.includes(each) ? each.id : [])).join();
    const sent = await attempt(() =>
      send({ promptId: prompt.id, ...(choice && { choice }), ...(withText && { text }) }),
    );
    if (!sent || leaves) return;
    answer.setText(undefined);
    answer.setPicked([]);
  }

  const toggle = (choice: Choice) =>
    answer.setPicked(
      picked.includes(choice) ? picked.filter((each) => each !== choice) : [...picked, choice],
    );

  useFirstFocus(prompt.acceptsText && !isLong && (hasText || choices.length === 0) ? box : card);
  useAnswerKeys({ card, box, choices, multiple, answer, isBrief, confirm: () => reply(onEnter) });

  const link = (choice: Choice) => (
    <LinkButton key={choice.id} onClick={() => reply([choice])}>
      {choice.label}
    </LinkButton>
  );
  const textBox = prompt.acceptsText && (
    <TextArea
      id={ANSWER_BOX_ID}
      inputRef={box}
      label={choices.length > 0 ? 'Your own answer, or a note on a choice' : prompt.text}
      placeholder={placeholderFor(prompt, picked)}
      value={text}
      onInput={answer.setText}
    />
  );
  const showsSend = hasText || multiple || (prompt.acceptsText && (inRows || choices.length === 0));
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
      {body}
      {isLong && textBox}
      <div class={isLong ? 'answer stack in-view' : 'answer stack'}>
        {multiple && <p class="muted small">Pick all that hold, then send.</p>}
        {choices.length > 0 && (
          <Choices
            choices={choices}
            picked={picked}
            multiple={multiple}
            onChoose={multiple ? toggle : (choice) => reply([choice])}
          />
        )}
        {!isLong && textBox}
        {refusal && <Notice tone="error">{refusal}</Notice>}
        {(showsSend || asides.length > 0) && (
          <div class="row ways-out">
            {showsSend && (
              <Button primary disabled={!hasText && picked.length === 0} onClick={() => reply(picked)}>
                Send
              </Button>
            )}
            {asides.map(link)}
          </div>
        )}
        <div class="row ways-out small">
          {children}
          {finish.map(link)}
          {last}
          <span class="hint" aria-live="polite">
            {hintFor(prompt, hasText, onEnter)}
          </span>
        </div>
      </div>
    </section>
  );
}

const PLACEHOLDERS: Partial<Record<Prompt['kind'], string>> = {
  question: 'Your own answer, a note to go with a choice, or a question',
  'confirm-fact': 'Or type yes, no, or what is true instead',
  restate: 'Or say in your own words what is wrong or missing',
};

function placeholderFor({ kind, choices }: Prompt, picked: Choice[]): string {
  if (choices.every(({ aside }) => aside)) return kind === 'question' ? 'Your answer, or a question' : '';
  if (kind === 'question' && picked.length > 0) return 'Add a note to your choice, if you like';
  return PLACEHOLDERS[kind] ?? 'Or write your own';
}

function hintFor({ kind, choices }: Prompt, hasText: boolean, onEnter: Choice[]): ComponentChildren {
  const count = choices.filter(({ aside }) => !aside).length;
  if (hasText || count === 0) return `${kind === 'confirm-fact' ? 'Enter' : SEND_KEYS} sends`;
  if (onEnter.length === 0) return `${count > 1 ? `1–${Math.min(count, 9)}` : '1'} then Enter`;
  return (
    <>
      Enter confirms<span class="unseen"> {onEnter.map(({ label }) => label).join(', ')}</span>
      {kind === 'question' && ', Tab adds a note'}
    </>
  );
}
