import type { Amendment, Evidence, PanelAction } from '../../src/protocol';
import { request, type Refusal } from '../host';

export const act: (action: PanelAction) => Promise<Refusal> = request;

export const amend = (change: Amendment) => act({ type: 'amend', change });

export const openEvidence = (evidence: Evidence) => act({ type: 'open-evidence', evidence });
