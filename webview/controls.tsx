// The only module that knows the toolkit. To replace the toolkit, rewrite this file.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeDropdown,
  vsCodeOption,
  vsCodeProgressRing,
  vsCodeTextArea,
  vsCodeTextField,
} from '@vscode/webview-ui-toolkit';
import { h, type ComponentChildren, type Ref } from 'preact';
import { useId } from 'preact/hooks';
import { isComposing } from './keys';
import { singleClick } from './quietButtons';

provideVSCodeDesignSystem().register(
  vsCodeButton(),
  vsCodeDropdown(),
  vsCodeOption(),
  vsCodeProgressRing(),
  vsCodeTextArea(),
  vsCodeTextField(),
);

const toolkit = (name: string, props: Record<string, unknown>, children?: ComponentChildren) =>
  h(`vscode-${name}`, props, children);

const valueOf = (event: Event) => (event.currentTarget as HTMLInputElement).value;

interface ButtonProps {
  onClick: () => unknown;
  children: ComponentChildren;
  primary?: boolean;
  disabled?: boolean;
  class?: string | undefined;
}

export function Button({ primary, children, onClick, ...rest }: ButtonProps) {
  // A disabled toolkit button still takes clicks on its edge.
  const click = singleClick(() => !rest.disabled && onClick());
  return toolkit(
    'button',
    { ...rest, appearance: primary ? 'primary' : 'secondary', onClick: click },
    children,
  );
}

interface TextProps {
  label: string;
  value: string;
  onInput: (text: string) => void;
  placeholder?: string;
}

/** Grows with its text. Its label is for screen readers only. */
export function TextArea({
  label,
  onInput,
  inputRef,
  ...rest
}: TextProps & { id: string; inputRef: Ref<HTMLElement>; onKeyDown?: (event: KeyboardEvent) => void }) {
  return toolkit(
    'text-area',
    { ...rest, ref: inputRef, onInput: (event: Event) => onInput(valueOf(event)) },
    <span class="unseen">{label}</span>,
  );
}

/** Moves the focus to the end of a text area, after adding to its text. It acts at once, so that the next key lands there. */
export function continueTyping(textArea: HTMLElement | null, addition = ''): void {
  const control = textArea?.shadowRoot?.querySelector('textarea');
  if (!control) return;
  control.focus();
  control.setRangeText(addition, control.value.length, control.value.length, 'end');
  if (addition) control.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
}

export function TextField({ label, onInput, onEnter, ...rest }: TextProps & { onEnter?: () => unknown }) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !isComposing(event)) onEnter?.();
  };
  return toolkit(
    'text-field',
    { ...rest, onKeyDown, onInput: (event: Event) => onInput(valueOf(event)) },
    label,
  );
}

interface DropdownProps {
  label: string;
  value: string;
  options: { value: string; label: string }[];
  onChange: (value: string) => void;
}

export function Dropdown({ label, value, options, onChange }: DropdownProps) {
  const id = useId();
  return (
    <div class="field">
      <span id={id}>{label}</span>
      {toolkit(
        'dropdown',
        // Without a value of its own it shows the first option, whichever is selected.
        { 'aria-labelledby': id, value, onChange: (event: Event) => onChange(valueOf(event)) },
        options.map((option) =>
          toolkit('option', { value: option.value, selected: option.value === value }, option.label),
        ),
      )}
    </div>
  );
}

/** Always beside words that say what is going on, so screen readers skip it. */
export function Spinner() {
  return (
    <span aria-hidden="true" class="spinner">
      {toolkit('progress-ring', {})}
    </span>
  );
}
