import { useState } from 'preact/hooks';
import type { EvolutionView, LineageAction, LineageState } from '../../src/protocol';
import { DeadEnd } from '../DeadEnd';
import { type Refusal, request } from '../host';
import { Notice } from '../Notice';
import { Acting } from './act';
import { Criteria } from './Criteria';
import { Generations } from './Generations';
import { InProgress } from './InProgress';
import { LastRun, Outcome } from './Outcome';
import { Reports } from './Reports';
import { SimilarityChart } from './SimilarityChart';
import { StartForm } from './StartForm';

export function Lineage(state: LineageState) {
  const { content } = state;
  const [refusal, setRefusal] = useState<Refusal>();
  const act = async (action: LineageAction) => {
    setRefusal(undefined);
    const reason = await request(action);
    setRefusal(reason);
    if (reason) window.scrollTo(0, 0);
  };

  if ('problem' in content) {
    return (
      <DeadEnd
        title="This lineage cannot be shown"
        cause={content.problem}
        retry={() => act({ type: 'refresh' })}
      />
    );
  }
  const isIdle = content.phase === 'idle';
  const reports = <Reports reports={content.reports} />;
  return (
    <Acting.Provider value={act}>
      <main class="lineage">
        <header>
          <h1 dir="auto">{content.title}</h1>
          <p class="muted" dir="auto">
            {content.goal}
          </p>
        </header>
        <div class="now stack">
          {refusal && <Notice tone="error">{refusal}</Notice>}
          <Now state={state} view={content} />
          {content.notices.map((notice) => (
            <Notice key={notice} tone="info">
              {notice}
            </Notice>
          ))}
          {isIdle && reports}
        </div>
        <div class="past stack">
          {!isIdle && reports}
          <Criteria generations={content.generations} />
          <Generations view={content} />
          <SimilarityChart generations={content.generations} line={state.limits.similarity} />
          <LastRun view={content} />
        </div>
      </main>
    </Acting.Provider>
  );
}

function Now({ state, view }: { state: LineageState; view: EvolutionView }) {
  if (view.phase !== 'idle') return <InProgress view={view} />;
  const from = view.generations.find(({ number }) => number === state.startingFrom);
  return from ? <StartForm key={from.path} from={from} view={view} state={state} /> : <Outcome view={view} />;
}
