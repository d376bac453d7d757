import { useState } from 'preact/hooks';
import type { EvolutionView, LineageAction } from '../../src/protocol';
import { Button, Spinner } from '../controls';
import { Icon } from '../Icon';
import { Lanes } from '../Lanes';
import { LinkButton } from '../quietButtons';
import { useAct } from './act';

interface Way {
  step: EvolutionView['step'];
  label: string;
  action: LineageAction;
}

/** The ways on, with the next step first. */
function waysOn({ step, outcome, generation }: EvolutionView): Way[] {
  const ways: (Way | false)[] = [
    { step: 'build', label: 'Build with Agent', action: { type: 'use-seed', how: 'buildWithAgent' } },
    { step: 'verify', label: 'Verify', action: { type: 'use-seed', how: 'verifySeed' } },
    outcome !== 'exhausted' && {
      step: 'evolve',
      label: generation > 1 ? 'Evolve again' : 'Evolve',
      action: { type: 'offer', from: generation },
    },
    step === 'compare' && {
      step,
      label: 'Compare the last two',
      action: { type: 'compare', older: generation - 1, newer: generation },
    },
  ];
  return ways
    .filter((way) => way !== false)
    .sort((a, b) => Number(b.step === step) - Number(a.step === step));
}

/** Where the lineage stands, why, and what to do next. Only `stable` looks like success. */
export function Outcome({ view }: { view: EvolutionView }) {
  const { outcome, generation, lateralReview, heldBackBy } = view;
  const act = useAct();
  const [reviewing, setReviewing] = useState(false);
  const isCalm = outcome === 'continue' && heldBackBy.length === 0;
  const review = async () => {
    setReviewing(true);
    await act({ type: 'review' });
    setReviewing(false);
  };

  return (
    <section class="outcome stack" data-outcome={outcome} aria-labelledby="outcome">
      <div class="stack" role="status">
        <h2 id="outcome" class="question row">
          <Icon name={outcome === 'stable' ? 'check' : isCalm ? 'info' : 'warning'} />
          <span>{view.headline}</span>
        </h2>
        <p>{view.explanation}</p>
      </div>
      <p>
        <b>Next:</b> {view.next}
      </p>
      <div class="row">
        {waysOn(view).map(({ step, label, action }) => (
          <Button key={step} primary={step === view.step} onClick={() => act(action)}>
            {label}
          </Button>
        ))}
      </div>
      <div class="row ways-out">
        <LinkButton onClick={() => act({ type: 'open', generation })}>Open the seed</LinkButton>
        <LinkButton onClick={() => act({ type: 'copy-brief' })}>Copy the brief</LinkButton>
        <LinkButton onClick={() => act({ type: 'use-seed', how: 'exportSeed' })}>Export</LinkButton>
        {outcome === 'stagnated' && !lateralReview && !reviewing && (
          <LinkButton onClick={review}>Suggest other ways</LinkButton>
        )}
        {reviewing && <Spinner />}
      </div>
      {lateralReview && (
        <>
          <h3>Other ways to look at it</h3>
          <Lanes
            lanes={lateralReview}
            openEvidence={(evidence) => act({ type: 'open-evidence', evidence })}
          />
        </>
      )}
    </section>
  );
}

/** What the last run read, and what it cost. */
export function LastRun({ view: { read, usage } }: { view: EvolutionView }) {
  const tokens = (usage.inputTokens + usage.outputTokens).toLocaleString();
  const facts = [
    read && `Read: ${read}.`,
    usage.calls > 0 && `Model calls in the last run: ${usage.calls}, with ${tokens} tokens.`,
  ].filter(Boolean);
  return facts.length > 0 ? <p class="muted">{facts.join(' ')}</p> : null;
}
