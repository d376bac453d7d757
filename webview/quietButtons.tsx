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
  expanded,
}: {
  onClick: () => unknown;
  children: ComponentChildren;
  label?: string;
  /** For one that folds something in and out. */
  expanded?: boolean;
}) {
  return (
    <button
      type="button"
      class="link"
      aria-label={label}
      aria-expanded={expanded}
      onClick={singleClick(onClick)}
    >
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** What it acts on, for those who cannot see the row that it stands in. */
  subject: string;
  onClick: () => unknown;
  expanded?: boolean;
}

export function IconButton({ icon, label, subject, onClick, expanded }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      data-icon={icon}
      aria-label={`${label}: ${subject}`}
      aria-expanded={expanded}
      title={label}
      onClick={singleClick(onClick)}
    >
      <Icon name={icon} />
    </button>
  );
}
