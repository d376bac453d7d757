import type { SidebarAction, SidebarState } from '../../src/protocol';
import { Driver } from '../Driver';
import { mountPage, request, type Refusal } from '../host';
import { Notice } from '../Notice';
import { LinkButton } from '../quietButtons';
import { Score } from '../score/Score';
import { WhatIsLeft } from '../WhatIsLeft';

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
  const { title, folder, isOpen, driver, question, score, ambiguity, next, decisions, missing } = state;
  const canTake = state.revisable && driver !== 'agent';
  // A draft still has something to decide, and a seed has not.
  const isFinished = !isOpen && score?.ready;
  return (
    <main>
      <h1 dir="auto">
        <LinkButton onClick={() => act({ type: 'open' })}>{title}</LinkButton>
      </h1>
      {folder && <p class="muted">In {folder}</p>}
      {isOpen && <Driver driver={driver} onChange={act} />}
      {isOpen && driver === 'agent' && <p aria-live="polite">{question}</p>}
      {!isFinished && decisions.length + missing.length > 0 && (
        <>
          <h2>Still to decide</h2>
          <WhatIsLeft
            decisions={decisions}
            missing={missing}
            take={isOpen && canTake ? (id) => act({ type: 'take-decision', id }) : undefined}
          />
        </>
      )}
      {score && ambiguity ? <Score score={score} label={ambiguity} /> : <p class="muted">No score yet.</p>}
      <p class="muted next">{next}</p>
    </main>
  );
});
