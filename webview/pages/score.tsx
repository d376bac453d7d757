import type { ScoreView, SidebarAction, SidebarState } from '../../src/protocol';
import { Driver } from '../Driver';
import { mountPage, request, type Refusal } from '../host';
import { Icon } from '../Icon';
import { Notice } from '../Notice';
import { LinkButton } from '../quietButtons';
import { Dimensions } from '../score/Dimensions';
import { Gauge } from '../score/Gauge';
import { Trend } from '../score/Trend';

const act: (action: SidebarAction) => Promise<Refusal> = request;

mountPage((state: SidebarState) => {
  if (!state || 'problem' in state) {
    return (
      <main>
        <h1 class="unseen">Ambiguity</h1>
        {state ? <Notice tone="error">{state.problem}</Notice> : <p>Open an interview to see its score.</p>}
      </main>
    );
  }
  const { title, driver, question, score, ambiguity, next } = state;
  return (
    <main>
      <h1 dir="auto">
        <LinkButton onClick={() => act({ type: 'open' })}>{title}</LinkButton>
      </h1>
      <Driver driver={driver} onChange={act} />
      {driver === 'agent' && <p aria-live="polite">{question}</p>}
      {score && ambiguity ? <Score score={score} label={ambiguity} /> : <p class="muted">No score yet.</p>}
      <p class="muted next">{next}</p>
    </main>
  );
});

function Score({ score, label }: { score: ScoreView; label: string }) {
  return (
    <>
      <div class="overview">
        <Gauge score={score} label={label} />
        {score.history.length > 1 && <Trend history={score.history} threshold={score.threshold} />}
      </div>
      <p class="author muted">
        {score.estimate ? 'Built-in estimate, from coverage' : `Rated by ${score.author}`}
      </p>
      <Dimensions dimensions={score.dimensions} />
      {score.stalled && <Notice tone="warning">The score has stalled.</Notice>}
      {score.ready ? (
        <p class="row">
          <Icon name="check" /> The score passes the gate.
        </p>
      ) : (
        <>
          <h2>What blocks the gate</h2>
          <ul class="bullets">
            {score.blockers.map((blocker) => (
              <li key={blocker}>{blocker}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
