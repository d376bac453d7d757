// Buttons that need no toolkit, so that the sidebar need not load it.
import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './Icon';

/** The next prompt can appear between the two clicks of a double click, and must not get the second. */
export const singleClick = (action: () => unknown) => (event: MouseEvent) => event.detail < 2 && action();

/** An action that should not compete with the buttons beside it. */
export function LinkButton({
  onClick,
  children,
  label,
}: {
  onClick: () => unknown;
  children: ComponentChildren;
  label?: string;
}) {
  return (
    <button type="button" class="link" aria-label={label} onClick={singleClick(onClick)}>
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => unknown;
}) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={singleClick(onClick)}>
      <Icon name={icon} />
    </button>
  );
}
