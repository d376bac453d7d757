import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EvolutionView } from '../../src/protocol';
import { Button, Spinner } from '../controls';
import { request } from '../host';
import { Icon } from '../Icon';
import { PromptCard } from '../prompt/PromptCard';
import { LinkButton } from '../quietButtons';
import { useAct } from './act';

/** The generation that is being made: its prompt or its work. */
export function InProgress({
  view: { generation, stage, phase, prompt, working, progress },
}: {
  view: EvolutionView;
}) {
  const act = useAct();
  // Once the checks are done the table has their results, but an agent's words are nowhere else.
  const showsProgress = progress.some(({ kind }) => !prompt || phase === 'permitting' || kind === 'message');
  const stop = () => act({ type: 'stop' });
  const abandon = <LinkButton onClick={() => act({ type: 'abandon' })}>Abandon this generation</LinkButton>;
  return (
    <div class="stack" data-phase={phase}>
      <p class="stage row muted" role="status">
        {working && !prompt && <Spinner />}
        <span>
          Generation {generation + 1} · {stage}
        </span>
      </p>
      {prompt && (
        <PromptCard
          key={prompt.id}
          prompt={prompt}
          send={(reply) => request({ type: 'reply', reply })}
          openEvidence={(evidence) => act({ type: 'open-evidence', evidence })}
          last={['settling', 'asking', 'reviewing'].includes(phase) && abandon}
        >
          {phase === 'waiting' && (
            <LinkButton onClick={() => act({ type: 'copy-brief' })}>Copy the brief</LinkButton>
          )}
          {phase === 'permitting' && <LinkButton onClick={stop}>Stop</LinkButton>}
        </PromptCard>
      )}
      {!prompt && !working && (
        <>
          <h2 class="question">This generation is not running here</h2>
          <p class="muted">
            It was interrupted, or another program is running it. Everything that you have said is saved.
          </p>
          <div class="row ways-out">
            <Button primary onClick={() => act({ type: 'resume' })}>
              Resume
            </Button>
            {abandon}
          </div>
        </>
      )}
      {showsProgress && <Progress lines={progress} live={working} />}
      {working && !prompt && (
        <div class="row">
          <Button onClick={stop}>Stop</Button>
        </div>
      )}
    </div>
  );
}

const MARKS = { running: <Spinner />, done: <Icon name="check" />, failed: <Icon name="cross" /> };

/** It follows the newest line, unless the user has scrolled up to read. */
function Progress({ lines, live }: { lines: EvolutionView['progress']; live: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });
  return (
    <div
      ref={box}
      class="progress"
      role="log"
      aria-label="Progress"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) =>
        (follows.current = scrollTop + clientHeight > scrollHeight - 24)
      }
    >
      {lines.map(({ id, kind, text, status }) => (
        <p key={id} class={kind}>
          {kind === 'step' &&
            (status && (live || status !== 'running') ? MARKS[status] : <Icon name="info" />)}
          <span dir="auto">{text.trim()}</span>
          {kind === 'step' && <span class="unseen">{status ?? 'not verified'}</span>}
        </p>
      ))}
    </div>
  );
}
