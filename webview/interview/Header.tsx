import { useState } from 'preact/hooks';
import type { InterviewScreen, View } from '../../src/protocol';
import { counted } from '../counted';
import { LinkButton } from '../quietButtons';
import { act, amend } from './act';

export function Header({
  view,
  ambiguity,
  model,
  folder,
  editable,
}: InterviewScreen & { editable: boolean }) {
  const { calls, inputTokens, outputTokens } = view.usage;
  return (
    <header>
      <h1 dir="auto">{view.title}</h1>
      <div class="meta">
        {folder && <span>In {folder}</span>}
        {view.revises && <span>Revises {view.revises.split(/[\\/]/).at(-1)}</span>}
        {ambiguity && (
          <LinkButton onClick={() => act({ type: 'show-score' })}>
            Ambiguity {ambiguity}
            {view.score?.estimate && ' (estimate)'}
          </LinkButton>
        )}
        {view.driver !== 'agent' && <Interviewer model={model} />}
        {calls > 0 && (
          <span title={`${inputTokens.toLocaleString()} in, ${outputTokens.toLocaleString()} out`}>
            {counted(calls, 'call')}, {counted(inputTokens + outputTokens, 'token')}
          </span>
        )}
      </div>
      {view.seed === null && !view.prompt?.spec && (
        <div class="meta">
          {view.size && <Size size={view.size} editable={editable} />}
          {model === null && view.driver !== 'agent' && (
            <QuestionSets sets={view.questionSets} editable={editable} />
          )}
        </div>
      )}
    </header>
  );
}

function Interviewer({ model }: { model: string | null }) {
  return (
    <span class="muted interviewer">
      {model ?? 'Built-in checklist'}{' '}
      <LinkButton onClick={() => act({ type: 'choose-model' })}>Choose Model</LinkButton>
    </span>
  );
}

type SizeView = NonNullable<View['size']>;

const SIZES: [SizeView['name'], string][] = [
  ['small', 'Keep it short'],
  ['usual', 'The usual depth'],
  ['large', 'Go deep'],
];

/** How long the interview will be, and the other lengths that the user can ask for. */
function Size({ size, editable }: { size: SizeView; editable: boolean }) {
  const [choosing, setChoosing] = useState(false);
  const choose = (name: SizeView['name']) => {
    setChoosing(false);
    return amend({ type: 'set-size', size: name });
  };
  return (
    <span>
      {size.text}{' '}
      {editable && (
        <LinkButton label="Change the length" expanded={choosing} onClick={() => setChoosing(!choosing)}>
          {choosing ? 'Leave it' : 'Change'}
        </LinkButton>
      )}
      {editable &&
        choosing &&
        SIZES.filter(([name]) => name !== size.name).map(([name, label]) => (
          <LinkButton key={name} onClick={() => choose(name)}>
            {label}
          </LinkButton>
        ))}
    </span>
  );
}

/** The checklists that the built-in interviewer draws on. */
function QuestionSets({ sets, editable }: { sets: View['questionSets']; editable: boolean }) {
  const names = sets.map(({ name }) => name).join(', ');
  return (
    <span>
      Questions for: {names || 'any software'}{' '}
      {editable && (
        <LinkButton label="Change the questions" onClick={() => act({ type: 'choose-question-sets' })}>
          Change
        </LinkButton>
      )}
      {editable && sets.length > 0 && (
        <LinkButton
          label={`Drop the questions for ${names}`}
          onClick={() => amend({ type: 'set-question-sets', sets: [] })}
        >
          Drop
        </LinkButton>
      )}
    </span>
  );
}
