import { useLayoutEffect } from 'preact/hooks';

export const SEND_KEYS = navigator.userAgent.includes('Mac') ? '⌘ Enter' : 'Ctrl+Enter';

/** Enter also confirms a candidate of an input method. */
export function isComposing(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- On Windows only the key code tells.
  return event.isComposing || event.keyCode === 229;
}

export function isSend(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && (event.ctrlKey || event.metaKey);
}

/** Whether the element with the focus makes its own use of letters and digits. */
export function isTyping(): boolean {
  const origin = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
  return origin?.matches('textarea, input, [role=combobox]') ?? false;
}

/** Hears keys wherever the focus is. A held key counts once, so it cannot race through prompts. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!isComposing(event) && !event.repeat) onKey(event);
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}
