import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { LineageAction } from '../../src/protocol';

type Act = (action: LineageAction) => Promise<unknown>;

/** Sends an action. The page shows the reason if it is refused. */
export const Acting = createContext<Act>(() => Promise.resolve());

export const useAct = () => useContext(Acting);
