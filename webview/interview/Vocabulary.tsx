import type { Amendment, Reference, View } from '../../src/protocol';
import { Button, TextField } from '../controls';
import { useDraft } from '../drafts';
import { LinkButton } from '../quietButtons';
import { amend } from './act';

export const TERMS_FIELD = { label: 'Terms to explain', placeholder: 'idempotency, webhook' };
export const REFERENCE_FIELD = {
  label: 'A reference to compare with',
  placeholder: 'A product or a link. Links are never fetched',
};

export function termsIn(text: string): string[] {
  return text
    .split(/[,，、]/)
    .map((term) => term.trim())
    .filter(Boolean);
}

const LINK = /\b[a-z][a-z\d+.-]*:\/\/\S+/gi;

/** A model sees the label. A link can hold a token, so no more of it than its host goes there. */
export function referencesIn(text: string): Reference[] {
  const [url] = text.match(LINK) ?? [];
  const host = url && URL.canParse(url) ? new URL(url).hostname : '';
  const label = text.replace(LINK, '').trim() || host;
  return label ? [{ label, ...(url && { url }) }] : [];
}

/** Terms that the user wants explained, and references to contrast with. Neither is a requirement. */
export function Vocabulary({ view, editable }: { view: View; editable: boolean }) {
  const count = view.glossary.length + view.references.length;
  if (count === 0 && !editable) return null;
  return (
    <details open={view.glossary.length > 0}>
      <summary>Terms and references {count > 0 && <span class="count">{count}</span>}</summary>
      <div class="stack">
        {count > 0 && (
          <dl class="pairs" aria-live="polite">
            {view.glossary.map(({ term, explanation, failed }) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>
                  {explanation ?? 'Not explained yet.'}{' '}
                  {failed && editable && (
                    <LinkButton
                      label={`Try again: ${term}`}
                      onClick={() => amend({ type: 'add-terms', terms: [term] })}
                    >
                      Try again
                    </LinkButton>
                  )}
                </dd>
              </div>
            ))}
            {view.references.map(({ label, url }) => (
              <div key={label}>
                <dt title={url}>{label}</dt>
                <dd>
                  A reference, used only for contrast.{' '}
                  {editable && (
                    <LinkButton
                      label={`Remove: ${label}`}
                      onClick={() => amend({ type: 'remove-reference', label })}
                    >
                      Remove
                    </LinkButton>
                  )}
                </dd>
              </div>
            ))}
          </dl>
        )}
        {editable && (
          <>
            <AddField
              {...TERMS_FIELD}
              action="Explain"
              change={(text) => ({ type: 'add-terms', terms: termsIn(text) })}
            />
            <AddField
              {...REFERENCE_FIELD}
              action="Add"
              change={(text) => ({ type: 'add-references', references: referencesIn(text) })}
            />
          </>
        )}
      </div>
    </details>
  );
}

function AddField(props: typeof TERMS_FIELD & { action: string; change: (text: string) => Amendment }) {
  const { label, placeholder, action, change } = props;
  const [text, setText] = useDraft(label);
  const add = async () => {
    if (text.trim() !== '' && (await amend(change(text))) === undefined) setText(undefined);
  };
  return (
    <div class="add-field">
      <TextField label={label} placeholder={placeholder} value={text} onInput={setText} onEnter={add} />
      <Button onClick={add}>{action}</Button>
    </div>
  );
}
