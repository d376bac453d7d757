import { createContext, type ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';

type Texts = Record<string, string | undefined>;

/** Undefined forgets the text. */
type Keep = (field: string, text: string | undefined) => void;

const DraftContext = createContext<{ texts: Texts; keep: Keep }>({ texts: {}, keep: () => undefined });

interface Props {
  initial: Texts;
  /** Gives a change to the extension, so that it outlives the page. */
  save: Keep;
  children?: ComponentChildren;
}

/** Holds all unsent text. */
export function DraftStore({ initial, save, children }: Props) {
  const [texts, setTexts] = useState(initial);
  const keep: Keep = (field, text) => {
    setTexts((before) => ({ ...before, [field]: text }));
    save(field, text);
  };
  return <DraftContext.Provider value={{ texts, keep }}>{children}</DraftContext.Provider>;
}

/** The unsent text of one field. */
export function useDraft(field: string, prefill = ''): [string, (text: string | undefined) => void] {
  const { texts, keep } = useContext(DraftContext);
  return [texts[field] ?? prefill, (text) => keep(field, text)];
}
