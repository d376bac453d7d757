import { useState } from 'preact/hooks';
import type { EvolutionView, LaneAdvice } from '../../src/protocol';
import { Button, LinkButton, Spinner } from '../controls';
import { Icon, type IconName } from '../Icon';
import { Citation } from '../prompt/Sources';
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
      <div class="row">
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
        {outcome !== 'exhausted' && (
          <Button primary={!isDone && !offersReview} onClick={() => act({ type: 'offer', from: generation })}>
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
      {lateralReview && <LateralReview lanes={lateralReview} />}
      {usage.calls > 0 && (
        <p class="muted">
          Model calls in the last run: {usage.calls}, with{' '}
          {(usage.inputTokens + usage.outputTokens).toLocaleString('en')} tokens.
        </p>
      )}
    </section>
  );
}

function LateralReview({ lanes }: { lanes: LaneAdvice[] }) {
  const act = useAct();
  return (
    <div class="lateral stack">
      <h3>Lateral review</h3>
      <dl class="sections">
        {lanes.map(({ lane, notes, reason }) => (
          <div key={lane}>
            <dt>{lane}</dt>
            {notes.length === 0 && <dd class="muted">{reason ?? 'It found nothing.'}</dd>}
            {notes.map(({ text, evidence }) => (
              <dd key={text} dir="auto">
                <p>{text}</p>
                {evidence && (
                  <Citation evidence={evidence} open={() => act({ type: 'open-evidence', evidence })} />
                )}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}
