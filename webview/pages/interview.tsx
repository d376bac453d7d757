import type { PanelState } from '../../src/protocol';
import { Button } from '../controls';
import { Drafts } from '../drafts';
import { mountPage, rememberForReload } from '../host';
import { act } from '../interview/act';
import { IdeaForm } from '../interview/IdeaForm';
import { Interview } from '../interview/Interview';
import { Notice } from '../Notice';

mountPage(({ subject, key, drafts, screen }: PanelState) => {
  rememberForReload(subject);
  return (
    <Drafts
      key={key}
      initial={drafts}
      onChange={(field, text) => void act({ type: 'keep-draft', field, text })}
    >
      {screen.name === 'idea' && <IdeaForm {...screen} />}
      {screen.name === 'interview' && <Interview {...screen} />}
      {screen.name === 'problem' && (
        <main class="idea stack">
          <h1 class="question">This interview cannot go on</h1>
          <Notice tone="error">{screen.message}</Notice>
          <div class="row">
            <Button onClick={() => act({ type: 'resume' })}>Try again</Button>
          </div>
        </main>
      )}
    </Drafts>
  );
});
