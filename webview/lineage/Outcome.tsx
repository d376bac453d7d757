import { useState } from 'preact/hooks';
import type { EvolutionView } from '../../src/protocol';
import { Button, Spinner } from '../controls';
import { Icon, type IconName } from '../Icon';
import { Lanes } from '../Lanes';
import { LinkButton } from '../quietButtons';
import { useAct } from './act';

/** Only `stable` looks like success. */
const HEADLINES: Record<EvolutionView['outcome'], [IconName, string]> = {
  stable: ['check', 'Stable'],
  continue: ['info', 'Not settled yet'],
  stagnated: ['warning', 'Stagnated'],
  oscillating: ['warning', 'Oscillating'],
  repeating: ['warning', 'Repeating itself'],
  exhausted: ['warning', 'Out of generations'],
};

/** Why the lineage stands where it does, and what to do next. */
export function Outcome({ view }: { view: EvolutionView }) {
  const { outcome, generation, lateralReview, usage } = view;
  const act = useAct();
  const [reviewing, setReviewing] = useState(false);
  const [icon, headline] = HEADLINES[outcome];
  const offersReview = outcome === 'stagnated' && !lateralReview;
  const swings = outcome === 'oscillating';
  const isDone = outcome === 'stable' || outcome === 'exhausted';
  const unsaid = view.heldBackBy.filter((clause) => !view.reason.includes(clause));
  const review = async () => {
    setReviewing(true);
    await act({ type: 'review' });
    setReviewing(false);
  };

  return (
    <section class="outcome stack" data-outcome={outcome} aria-labelledby="outcome">
      <div class="stack" role="status">
        <h2 id="outcome" class="question row">
          <Icon name={icon} /> {headline}
        </h2>
        <p>
          {[view.reason, unsaid.length > 0 && `Also, ${unsaid.join(', and ')}.`, view.note]
            .filter(Boolean)
            .join(' ')}
        </p>
      </div>
      <p>
        <b>Next:</b> {view.next}
      </p>
      <div class="row ways-out">
        {isDone && (
          <Button primary onClick={() => act({ type: 'use-seed', how: 'buildWithAgent' })}>
            Build with Agent
          </Button>
        )}
        {offersReview && (
          <Button primary disabled={reviewing} onClick={review}>
            Lateral review
          </Button>
        )}
        {swings && (
          <Button primary onClick={() => act({ type: 'compare', older: generation - 1, newer: generation })}>
            Compare the last two
          </Button>
        )}
        {outcome !== 'exhausted' && (
          <Button
            primary={!isDone && !offersReview && !swings}
            onClick={() => act({ type: 'offer', from: generation })}
          >
            {generation > 1 ? 'Evolve again' : 'Evolve'}
          </Button>
        )}
        <LinkButton onClick={() => act({ type: 'open', generation })}>Open the seed</LinkButton>
        {isDone && (
          <LinkButton onClick={() => act({ type: 'use-seed', how: 'verifySeed' })}>Verify</LinkButton>
        )}
        <LinkButton onClick={() => act({ type: 'use-seed', how: 'exportSeed' })}>Export</LinkButton>
        {reviewing && <Spinner />}
      </div>
      {lateralReview && (
        <>
          <h3>Lateral review</h3>
          <Lanes
            lanes={lateralReview}
            openEvidence={(evidence) => act({ type: 'open-evidence', evidence })}
          />
        </>
      )}
      {usage.calls > 0 && (
        <p class="muted">
          Model calls in the last run: {usage.calls}, with{' '}
          {(usage.inputTokens + usage.outputTokens).toLocaleString()} tokens.
        </p>
      )}
    </section>
  );
}
