import type { Amendment, Evidence, PanelAction, Reply } from '../../src/protocol';
import { request, type Refusal } from '../host';

export const act: (action: PanelAction) => Promise<Refusal> = request;

export const send = (reply: Reply) => act({ type: 'reply', reply });

export const amend = (change: Amendment) => act({ type: 'amend', change });

export const openEvidence = (evidence: Evidence) => act({ type: 'open-evidence', evidence });

export const takeDecision = (id: string) => amend({ type: 'take-decision', id });

/** Stops whatever the interviewer is doing. */
export const cancel = () => act({ type: 'cancel' });
