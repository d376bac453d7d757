import { createContext, type ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { request } from './host';

type Texts = Record<string, string | undefined>;

/** Undefined forgets the text. */
type Keep = (field: string, text: string | undefined) => void;

const DraftContext = createContext<{ texts: Texts; keep: Keep }>({ texts: {}, keep: () => undefined });

/** Holds all unsent text, and gives each change to the extension, so that it outlives the page. */
export function Drafts({ initial, children }: { initial: Texts; children: ComponentChildren }) {
  const [texts, setTexts] = useState(initial);
  const keep: Keep = (field, text) => {
    setTexts((before) => ({ ...before, [field]: text }));
    void request({ type: 'keep-draft', field, text });
  };
  return <DraftContext.Provider value={{ texts, keep }}>{children}</DraftContext.Provider>;
}

/** The unsent text of one field. */
export function useDraft(field: string, prefill = ''): [string, (text: string | undefined) => void] {
  const { texts, keep } = useContext(DraftContext);
  return [texts[field] ?? prefill, (text) => keep(field, text)];
}
