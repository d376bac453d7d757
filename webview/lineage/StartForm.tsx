import { useRef, useState } from 'preact/hooks';
import type { EvolutionView, GenerationView, LineageState, Plan } from '../../src/protocol';
import { Dropdown } from '../controls';
import { Notice } from '../Notice';
import { LinkButton, singleClick } from '../quietButtons';
import { useFirstFocus } from '../useFirstFocus';
import { useAct } from './act';

const WAYS: { work: Plan['work']; label: string; detail: string }[] = [
  {
    work: 'check',
    label: 'Verify it, and look at what was built',
    detail: 'For code that is built. The criteria are checked first.',
  },
  {
    work: 'none',
    label: 'Look without running anything',
    detail: 'The results of the last Verify count.',
  },
  {
    work: 'agent',
    label: 'Have an agent build it first',
    detail: 'A coding agent builds the seed, and the criteria are checked.',
  },
  {
    work: 'manual',
    label: 'Wait while I build it',
    detail: 'Build in any way you like, and then the criteria are checked.',
  },
];
const LENGTHS = [3, 5, 10];
const CALLS = [10, 20, 50, 100];

interface Props {
  from: GenerationView;
  view: EvolutionView;
  state: LineageState;
}

export function StartForm({ from, view, state: { model, trusted, limits } }: Props) {
  const act = useAct();
  const first = useRef<HTMLButtonElement>(null);
  const [generations, setGenerations] = useState(1);
  const [review, setReview] = useState(true);
  const [calls, setCalls] = useState(20);
  useFirstFocus(first);
  const hasBudget = model !== null && generations > 1;
  const start = (work: Plan['work']) =>
    act({
      type: 'start',
      from: from.number,
      plan: { work, review, generations, ...(hasBudget && { calls }) },
    });
  const isRewind = from.number < view.generation;

  return (
    <section class="start stack" aria-labelledby="start">
      <h2 id="start" class="question">
        {isRewind ? `Branch from generation ${from.number}` : `How should this round begin?`}
      </h2>
      <p class="muted">
        {model === null
          ? 'With no model, it asks about failing or missing tests, open questions, stale facts and types that differ from the code. To have the build read too, choose a model.'
          : 'The model reads what has changed since the seed was written, and asks what the seed leaves open. You decide what goes into the seed, and what goes back to the builder.'}
      </p>
      {isRewind && (
        <Notice tone="info">The later generations stay as they are, on a branch of their own.</Notice>
      )}
      <div class="row settings">
        <Dropdown
          label="How far"
          value={String(generations)}
          options={[
            { value: '1', label: 'One generation' },
            ...[...LENGTHS, limits.generations].map((count) => ({
              value: String(count),
              label: `Until it stops, ${count} at most`,
            })),
          ]}
          onChange={(value) => setGenerations(Number(value))}
        />
        <Dropdown
          label="Questions and changes"
          value={review ? 'review' : 'take'}
          options={[
            { value: 'review', label: 'Put each one to me' },
            { value: 'take', label: 'Go on without review' },
          ]}
          onChange={(value) => setReview(value === 'review')}
        />
        {hasBudget && (
          <Dropdown
            label="Model calls"
            value={String(calls)}
            options={CALLS.map((count) => ({ value: String(count), label: `${count} at most` }))}
            onChange={(value) => setCalls(Number(value))}
          />
        )}
      </div>
      {!review && (
        <Notice tone="info">The seed will mark each change as the model's, and not as yours.</Notice>
      )}
      <div class="choice-rows">
        {WAYS.filter(({ work }) => trusted || work === 'none').map(({ work, label, detail }, index) => (
          <button
            key={work}
            ref={index === 0 ? first : null}
            type="button"
            class="choice way"
            onClick={singleClick(() => start(work))}
          >
            <b>{label}</b>
            <span class="muted">{detail}</span>
          </button>
        ))}
      </div>
      {!trusted && <p class="muted">To check criteria or have an agent build, trust this workspace.</p>}
      <div class="row ways-out">
        <span class="muted">Model: {model ?? 'none'}</span>
        <LinkButton onClick={() => act({ type: 'choose-model' })}>Choose Model</LinkButton>
        <LinkButton onClick={() => act({ type: 'offer', from: null })}>Cancel</LinkButton>
      </div>
    </section>
  );
}
