import { useRef } from 'preact/hooks';
import { Button } from '../controls';
import { LinkButton } from '../quietButtons';
import { useFirstFocus } from '../useFirstFocus';
import { act, amend } from './act';

/** The seed or the draft that was written, and what can be done with it. */
export function Written({ seed }: { seed: string }) {
  const card = useRef<HTMLElement>(null);
  useFirstFocus(card);
  const isDraft = /\.draft\.ya?ml$/.test(seed);
  const reopen = () => amend({ type: 'reopen' });
  return (
    <section ref={card} class="prompt stack" tabIndex={-1} data-kind="written" aria-labelledby="written">
      <h2 id="written" class="question">
        {isDraft ? 'The draft is saved' : 'The seed is ready'}
      </h2>
      <p>
        <LinkButton onClick={() => act({ type: 'use-seed', how: 'open' })}>{seed}</LinkButton>
      </p>
      <p class="muted">
        {isDraft
          ? 'It is not ready to build from, and it lists what is still open.'
          : 'Commit it with your code, and hand it to whoever builds it.'}
      </p>
      <div class="row">
        {isDraft ? (
          <Button primary onClick={reopen}>
            Continue the interview
          </Button>
        ) : (
          <Button primary onClick={() => act({ type: 'use-seed', how: 'buildWithAgent' })}>
            Build with Agent
          </Button>
        )}
        <Button onClick={() => act({ type: 'use-seed', how: 'exportSeed' })}>Export</Button>
        {!isDraft && <Button onClick={() => act({ type: 'use-seed', how: 'evolveSeed' })}>Evolve</Button>}
        {!isDraft && <LinkButton onClick={reopen}>Continue the interview</LinkButton>}
      </div>
    </section>
  );
}
