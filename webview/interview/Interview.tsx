import type { InterviewScreen } from '../../src/protocol';
import { Driver } from '../Driver';
import { WhatIsLeft } from '../WhatIsLeft';
import { amend, takeDecision } from './act';
import { Advice } from './Advice';
import { Audit } from './Audit';
import { CodeNotes } from './CodeNotes';
import { Conversation } from './Conversation';
import { Decided } from './Decided';
import { Footer } from './Footer';
import { Header } from './Header';
import { Notices } from './Notices';
import { Project } from './Project';
import { Stage } from './Stage';
import { Vocabulary } from './Vocabulary';

export function Interview(screen: InterviewScreen) {
  const { view } = screen;
  const { prompt, decisions, missing } = view;
  const inHand = view.driver !== 'agent';
  const isOpen = prompt !== null || view.working !== null;
  const editable = inHand && view.revisable;
  // The specification says all that the rest would, so it gets the whole width, and the rest is folded.
  const isReview = prompt?.kind === 'restate';
  const listsWhatIsLeft = isOpen && prompt?.kind !== 'finish' && decisions.length + missing.length > 0;
  return (
    <div class={isReview ? 'interview reviewing' : 'interview'}>
      <Header {...screen} editable={editable && isOpen} />
      <main class="stack">
        {isOpen && <Driver driver={view.driver} onChange={amend} />}
        <Notices view={view} />
        <Stage {...screen} />
        <Advice view={view} />
        <Audit lanes={view.audit} />
        <Conversation view={view} editable={editable} open={!isReview} />
      </main>
      <aside aria-label="Where the interview stands">
        {listsWhatIsLeft && (
          <details open={!isReview}>
            <summary>Still to decide</summary>
            <WhatIsLeft decisions={decisions} missing={missing} take={editable ? takeDecision : undefined} />
          </details>
        )}
        <Decided view={view} editable={editable} open={!isReview} />
        <CodeNotes view={view} editable={editable} open={!isReview} />
        <Project view={view} editable={editable} />
        <Vocabulary view={view} editable={inHand && isOpen} />
      </aside>
      <Footer next={view.next} undo={inHand ? view.undo : null} />
    </div>
  );
}
