import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Line } from '../../src/protocol';
import { Button, continueTyping, TextArea } from '../controls';
import { isComposing } from '../keys';
import type { LineEdits } from './useLineEdits';

interface Props {
  line: Line;
  edits: LineEdits;
  onDone: () => void;
  children: ComponentChildren;
}

/** Takes a line's place while it is edited. Each key is kept at once, so there is nothing to forget to save. */
export function LineEditor({ line, edits, onDone, children }: Props) {
  const box = useRef<HTMLElement>(null);
  const text = edits.changeOf(line).text ?? line.text;
  const atOpening = useRef(text);
  useEffect(() => {
    continueTyping(box.current);
    box.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const closes = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!closes || isComposing(event)) return;
    // The same key must not also answer the prompt.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') edits.change(line, { text: atOpening.current });
    onDone();
  }

  return (
    <div class="line-editor stack" data-line={line.id}>
      <TextArea
        id={`line-${line.id}`}
        inputRef={box}
        label="The line's words"
        value={text}
        onInput={(typed) => edits.change(line, { text: typed })}
        onKeyDown={onKeyDown}
      />
      {children}
      <div class="row">
        <Button onClick={onDone}>Done</Button>
        <span class="hint">Enter keeps it, Esc cancels</span>
      </div>
    </div>
  );
}
