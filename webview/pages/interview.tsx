import type { PanelState } from '../../src/protocol';
import { DeadEnd } from '../DeadEnd';
import { mountPage, rememberForReload } from '../host';
import { act } from '../interview/act';
import { IdeaForm } from '../interview/IdeaForm';
import { Interview } from '../interview/Interview';

mountPage(({ subject, screen }: PanelState) => {
  rememberForReload(subject);
  return (
    <>
      {screen.name === 'idea' && <IdeaForm {...screen} />}
      {screen.name === 'interview' && <Interview {...screen} />}
      {screen.name === 'problem' && (
        <DeadEnd
          title="This interview cannot go on"
          cause={screen.message}
          retry={() => act({ type: 'resume' })}
        />
      )}
    </>
  );
});
