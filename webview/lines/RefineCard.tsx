import type { ComponentChildren } from 'preact';
import type { Prompt, Reply } from '../../src/protocol';
import { counted } from '../counted';
import { openEvidence, send } from '../interview/act';
import { Sections } from '../prompt/PromptBody';
import { PromptCard } from '../prompt/PromptCard';
import { LinkButton } from '../quietButtons';
import { LineList } from './LineList';
import { Replaces } from './Replaces';
import { useLineEdits } from './useLineEdits';

/** Sends the edits with no choice, which shows the gate again with all its choices. */
const APPLY = { id: 'apply-edits', label: 'Apply, and look again' };

interface Props {
  prompt: Prompt;
  reading: NonNullable<Prompt['reading']>;
  /** What was asked back. */
  body: ComponentChildren;
}

/** An answer as it was read, line by line, before any of it counts. */
export function RefineCard({ prompt, reading, body }: Props) {
  const lineEdits = useLineEdits('edits:reading', reading.lines);
  const { edits, discard } = lineEdits;
  const choices =
    edits.length === 0
      ? prompt.choices
      : [
          { id: 'accept', label: `Send with ${counted(edits.length, 'edit')}` },
          APPLY,
          ...prompt.choices.filter(({ aside }) => aside),
        ];

  async function sendWithEdits(reply: Reply) {
    if (reply.choice !== 'accept' && reply.choice !== APPLY.id) return send(reply);
    const refusal = await send({
      promptId: prompt.id,
      ...(reply.choice === 'accept' && { choice: 'accept' }),
      ...(edits.length > 0 && { edits }),
    });
    if (refusal === undefined) discard();
    return refusal;
  }

  const lines = (
    <>
      <div class="document">
        <LineList
          {...reading}
          edits={lineEdits}
          detailsOf={(line, binds) => (
            <Replaces line={line} candidates={binds ? reading.replaceable : []} edits={lineEdits} />
          )}
        />
      </div>
      <Sections sections={[{ title: 'Not recorded', items: reading.leftOut }]} />
      {body}
    </>
  );
  return (
    <PromptCard
      prompt={{ ...prompt, sections: [], choices }}
      send={sendWithEdits}
      openEvidence={openEvidence}
      body={lines}
    >
      {edits.length > 0 && <LinkButton onClick={discard}>Discard the edits</LinkButton>}
    </PromptCard>
  );
}
