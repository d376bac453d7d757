import type { LineageState } from '../../src/protocol';
import { Drafts } from '../drafts';
import { mountPage, rememberForReload, request } from '../host';
import { Lineage } from '../lineage/Lineage';

mountPage((state: LineageState) => {
  rememberForReload(state.ref);
  return (
    <Drafts
      initial={state.drafts}
      onChange={(field, text) => void request({ type: 'keep-draft', field, text })}
    >
      <Lineage {...state} />
    </Drafts>
  );
});
