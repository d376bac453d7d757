import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isTyping } from './keys';

/**
 * Focuses an element when it appears, and whenever the page is entered with nothing focused.
 * It never takes the focus from another part of the editor, or from a field in use.
 */
export function useFirstFocus(target: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const focus = () => target.current?.focus({ preventScroll: true });
    const onEnteringPage = () => {
      if (document.activeElement === document.body) focus();
    };
    if (!isTyping()) {
      window.scrollTo(0, 0);
      if (document.hasFocus()) focus();
    }
    window.addEventListener('focus', onEnteringPage);
    return () => window.removeEventListener('focus', onEnteringPage);
  }, [target]);
}
