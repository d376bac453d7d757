import type { LineageState } from '../../src/protocol';
import { Drafts } from '../drafts';
import { mountPage, rememberForReload } from '../host';
import { Lineage } from '../lineage/Lineage';

mountPage((state: LineageState) => {
  rememberForReload(state.ref);
  return (
    <Drafts initial={state.drafts}>
      <Lineage {...state} />
    </Drafts>
  );
});
