import type { ComponentChildren } from 'preact';
import type { Line, Prompt, Reply } from '../../src/protocol';
import { counted } from '../counted';
import { amend, openEvidence, send } from '../interview/act';
import { Sections } from '../prompt/PromptBody';
import { PromptCard } from '../prompt/PromptCard';
import { LinkButton } from '../quietButtons';
import { Diff } from './Diff';
import { LineList } from './LineList';
import { LineRow } from './LineRow';
import { SpecLineDetails } from './SpecLineDetails';
import { editOf, isCorrection, useLineEdits } from './useLineEdits';

const SEND_EDITS = 'send-edits';

interface Props {
  prompt: Prompt;
  spec: NonNullable<Prompt['spec']>;
  keptForProject: string[];
  /** What was asked back. */
  body: ComponentChildren;
  children: ComponentChildren;
}

/** The whole specification, as it will be written. Edits gather here, and go as one correction. */
export function ReviewCard({ prompt, spec, keptForProject, body, children }: Props) {
  const title: Line = { id: 'title', section: '', text: spec.title };
  const goal: Line = { id: 'goal', section: '', text: spec.goal };
  const lineEdits = useLineEdits('edits:spec', [title, goal, ...spec.lines]);
  const { edits, discard } = lineEdits;
  const corrections = edits.filter(isCorrection).length;

  // While a correction is unsent there is no yes, since it would write other words than those on show.
  const shown: Prompt = {
    ...prompt,
    proposal: '',
    sections: [],
    ...(corrections > 0 && {
      acceptsText: false,
      choices: [
        { id: SEND_EDITS, label: `Send ${counted(corrections, 'edit')}` },
        ...prompt.choices.filter(({ aside }) => aside),
      ],
    }),
  };

  async function sendWithEdits(reply: Reply) {
    if (edits.length === 0 || (reply.choice !== 'accept' && reply.choice !== SEND_EDITS)) return send(reply);
    const refusal = await send(
      reply.choice === SEND_EDITS ? { promptId: prompt.id, edits } : { ...reply, edits },
    );
    if (refusal === undefined) discard();
    return refusal;
  }

  function actionsOf(line: Line) {
    const binds = spec.sections.some(({ id, binds }) => id === line.section && binds);
    const isSettled = !line.proposal && !editOf(line, lineEdits.changeOf(line));
    const guards = lineEdits.changeOf(line).guards ?? line.criterion?.guards;
    if (line.criterion) {
      return (
        <label class="check small">
          <input
            type="checkbox"
            checked={guards}
            onChange={() => lineEdits.change(line, { guards: !guards })}
          />
          This already holds today, and must keep holding
        </label>
      );
    }
    if (!binds || !isSettled || line.field || keptForProject.includes(line.text)) return null;
    return (
      <p class="small">
        <LinkButton onClick={() => amend({ type: 'keep-for-project', id: line.id })}>
          Keep for the whole project
        </LinkButton>
      </p>
    );
  }

  const document = (
    <>
      <div class="document">
        <div class="spec-title">
          <LineRow line={title} edits={lineEdits} />
        </div>
        <div class="spec-goal">
          <h3>Goal</h3>
          <LineRow line={goal} edits={lineEdits} />
        </div>
        <LineList
          {...spec}
          edits={lineEdits}
          actionsOf={actionsOf}
          detailsOf={(line) => (
            <SpecLineDetails line={line} edits={lineEdits} isKept={keptForProject.includes(line.text)} />
          )}
        />
      </div>
      <Sections sections={prompt.sections} />
      {spec.diff && <Diff text={spec.diff} />}
      {body}
    </>
  );
  return (
    <PromptCard prompt={shown} send={sendWithEdits} openEvidence={openEvidence} body={document}>
      {corrections > 0 ? (
        <>
          <span class="muted">They are checked, and the review comes back.</span>
          <LinkButton onClick={discard}>Discard the edits</LinkButton>
        </>
      ) : (
        children
      )}
    </PromptCard>
  );
}
