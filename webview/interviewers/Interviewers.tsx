import { useState } from 'preact/hooks';
import type { ChooseInterviewer, InterviewerOffer, InterviewersState } from '../../src/protocol/interviewers';
import type { Refusal } from '../host';
import { Notice } from '../Notice';
import { LinkButton, singleClick } from '../quietButtons';

interface Props {
  state: InterviewersState;
  act: (action: ChooseInterviewer | { type: 'choose-model' }) => Promise<Refusal>;
}

const KINDS = { editor: 'Editor model', agent: 'Coding agent', endpoint: 'Endpoint', 'built-in': 'No model' };

/** The whole list until a choice is made. After that it is one line, which opens the list again. */
export function Interviewers({ state: { offers, chosen, ideaNeedsModel }, act }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [failure, setFailure] = useState<{ id: string; reason: string }>();
  const current = offers.find(({ id }) => id === chosen);
  const complaint = current?.obstacle ?? (failure?.id === chosen ? failure.reason : undefined);

  async function choose(id: string) {
    setOpen(true);
    setFailure(undefined);
    const reason = await act({ type: 'choose-interviewer', id });
    if (reason) setFailure({ id, reason });
  }

  if (current && !isOpen && !ideaNeedsModel && !complaint) {
    return (
      <section class="interviewers" aria-label="Interviewer">
        <p>
          Interviewer: <b>{current.name}</b>{' '}
          <LinkButton label="Change the interviewer" onClick={() => setOpen(true)}>
            Change
          </LinkButton>
        </p>
        <p class="muted">{current.sends}</p>
      </section>
    );
  }
  return (
    <section class="interviewers" aria-labelledby="interviewers-heading">
      <h2 id="interviewers-heading">Who should interview you?</h2>
      {ideaNeedsModel && (
        <Notice tone="warning">
          Your idea does not look like English, and the built-in checklist asks in English. Choose a model to
          be interviewed in your own language.
        </Notice>
      )}
      <ul>
        {offers.map((offer) => (
          <li key={offer.id}>
            <Offer offer={offer} isChosen={offer.id === chosen} onChoose={() => choose(offer.id)} />
          </li>
        ))}
      </ul>
      <p>
        <LinkButton onClick={() => act({ type: 'choose-model' })}>
          {offers.length > 1 ? 'Another model, agent or endpoint…' : 'Connect a model, for better questions…'}
        </LinkButton>
      </p>
      {complaint && <Notice tone="error">{complaint}</Notice>}
      <p class="muted" role="status">
        {current?.sends ??
          'A model gets your idea, your answers, a map of the project and the files that it asks for. Until you choose one, nothing is sent and the checklist asks.'}
      </p>
    </section>
  );
}

function Offer({
  offer,
  isChosen,
  onChoose,
}: {
  offer: InterviewerOffer;
  isChosen: boolean;
  onChoose: () => unknown;
}) {
  return (
    <button
      type="button"
      class="offer"
      aria-pressed={isChosen}
      aria-disabled={offer.obstacle !== undefined}
      title={offer.sends}
      onClick={singleClick(() => offer.obstacle === undefined && onChoose())}
    >
      <span class="offer-name">
        <b>{offer.name}</b>
        <span class="tag">{KINDS[offer.kind]}</span>
        {offer.untested && <span class="tag">Untested</span>}
      </span>
      <span class="muted">{offer.obstacle ?? offer.gives}</span>
    </button>
  );
}
