import { createContext, type ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';

type Texts = Record<string, string | undefined>;

/** Undefined forgets the text. */
type Keep = (field: string, text: string | undefined) => void;

const DraftContext = createContext<{ texts: Texts; keep: Keep } | undefined>(undefined);

/** Holds all unsent text, and reports each change so that it can outlive the page. */
export function Drafts(props: { initial: Texts; onChange: Keep; children: ComponentChildren }) {
  const [texts, setTexts] = useState(props.initial);
  const keep: Keep = (field, text) => {
    setTexts((before) => ({ ...before, [field]: text }));
    props.onChange(field, text);
  };
  return <DraftContext.Provider value={{ texts, keep }}>{props.children}</DraftContext.Provider>;
}

/** The unsent text of one field. Outside `Drafts` it lasts only as long as the component. */
export function useDraft(field: string, prefill = ''): [string, (text: string | undefined) => void] {
  const shared = useContext(DraftContext);
  const [own, setOwn] = useState<string>();
  if (!shared) return [own ?? prefill, setOwn];
  return [shared.texts[field] ?? prefill, (text) => shared.keep(field, text)];
}
