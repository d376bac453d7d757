import { useRef, useState } from 'preact/hooks';
import type { Refusal } from './host';

/** Lets one request be under way at a time, and keeps the reason if it is refused. */
export function useSending() {
  const busy = useRef(false);
  const [refusal, setRefusal] = useState<Refusal>();

  /** True when the request was carried out. */
  async function attempt(send: () => Promise<Refusal>): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    setRefusal(undefined);
    const reason = await send();
    busy.current = false;
    setRefusal(reason);
    return reason === undefined;
  }

  return { refusal, attempt };
}
