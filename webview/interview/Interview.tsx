import type { InterviewScreen } from '../../src/protocol';
import { Driver } from '../Driver';
import { amend } from './act';
import { Advice } from './Advice';
import { Audit } from './Audit';
import { Header } from './Header';
import { History } from './History';
import { SeedDraft } from './SeedDraft';
import { Stage } from './Stage';
import { Vocabulary } from './Vocabulary';

export function Interview(screen: InterviewScreen) {
  const { view } = screen;
  const inHand = view.driver !== 'agent';
  const isOpen = view.prompt !== null || view.working !== null;
  const editable = inHand && view.revisable;
  const answerable = inHand && view.prompt?.kind === 'question';
  const firstDraft = [view.advice, view.review]
    .flatMap((lanes) => (Array.isArray(lanes) ? lanes : []))
    .flatMap(({ notes }) => notes)
    .find(({ draft }) => draft);
  return (
    <div class="interview">
      <Header {...screen} />
      <main class="stack">
        {isOpen && <Driver driver={view.driver} onChange={amend} />}
        <Stage {...screen} />
        <Advice title="Advice" lanes={view.advice} answerable={answerable} assumable={firstDraft} />
        <Advice title="Lateral review" lanes={view.review} answerable={answerable} assumable={firstDraft} />
        <div class="folds">
          <Audit lanes={view.audit} />
          <History rounds={view.rounds} editable={editable} />
          <Vocabulary view={view} editable={inHand && isOpen} />
        </div>
      </main>
      <SeedDraft view={view} editable={editable} />
      <footer>
        <p role="status">{view.next}</p>
      </footer>
    </div>
  );
}
