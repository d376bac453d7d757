import type { ComponentChildren } from 'preact';
import { Icon } from './Icon';

export function Notice({
  tone,
  children,
}: {
  tone: 'info' | 'warning' | 'error';
  children: ComponentChildren;
}) {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={tone === 'info' ? 'info' : 'warning'} />
      <div>{children}</div>
    </div>
  );
}
