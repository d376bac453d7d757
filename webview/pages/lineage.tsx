import type { LineageState } from '../../src/protocol';
import { mountPage, rememberForReload } from '../host';
import { Lineage } from '../lineage/Lineage';

mountPage((state: LineageState) => {
  rememberForReload(state.ref);
  return <Lineage {...state} />;
});
