import type { Difference, GenerationView } from '../../src/protocol';
import { LinkButton } from '../quietButtons';
import { useAct } from './act';
import { ReportLine } from './Reports';

const MARKS: Record<Difference['how'], string> = { added: '+', changed: '~', removed: '−', rejected: '×' };

export const fileName = (path: string) => path.split('/').at(-1);

interface Props {
  generation: GenerationView;
  open: boolean;
  rewindable: boolean;
}

/** One step of the lineage. Its changes are counted beside the similarity, which alone can hide one. */
export function Generation({ generation, open, rewindable }: Props) {
  const { number, path, origin, similarity, similarityText, differences, reports, tensions } = generation;
  const questions = generation.questions.filter(({ isAboutFailure, answer }) => !isAboutFailure || answer);
  const act = useAct();
  const changes = differences.filter(({ how }) => how !== 'rejected').length;
  return (
    <details open={open}>
      <summary>
        <span class="row">
          Generation {number}
          {similarityText && (
            <span class="figures muted">
              {changes || 'no'} {changes === 1 ? 'change' : 'changes'}
              {similarity !== 1 && ` · similarity ${similarityText}`}
            </span>
          )}
          {generation.draft && <span class="tag">draft</span>}
        </span>
      </summary>
      <div class="stack">
        <p class="muted">{originOf(generation)}</p>
        {differences.length > 0 && (
          <ul class="differences">
            {differences.map((difference, index) => (
              <Changed key={index} {...difference} />
            ))}
          </ul>
        )}
        {reports.length + questions.length + tensions.length > 0 && (
          <ul class="wonder">
            {reports.map((report) => (
              <li key={report.text}>
                <ReportLine {...report} />
              </li>
            ))}
            {questions.map(({ text, status, answer }) => (
              <li key={text} dir="auto">
                <span class="tag">{status}</span> {text}
                {answer && <p class="muted">{answer}</p>}
              </li>
            ))}
            {tensions.map((text) => (
              <li key={text} dir="auto">
                <span class="tag">tension</span> {text}
              </li>
            ))}
          </ul>
        )}
        <div class="row ways-out">
          <LinkButton onClick={() => act({ type: 'open', generation: number })}>{fileName(path)}</LinkButton>
          {number > 1 && origin !== 'round' && (
            <LinkButton onClick={() => act({ type: 'compare', older: number - 1, newer: number })}>
              Compare with generation {number - 1}
            </LinkButton>
          )}
          {rewindable && (
            <LinkButton
              label={`Rewind to here, generation ${number}`}
              onClick={() => act({ type: 'offer', from: number })}
            >
              Rewind to here
            </LinkButton>
          )}
        </div>
      </div>
    </details>
  );
}

function originOf({ origin, author, builtBy, ambiguity }: GenerationView): string {
  const by = author === 'built-in' ? 'without a model' : `with ${author ?? ''}`;
  const build = builtBy ? `, after a build by ${builtBy}` : '';
  if (origin === 'round') return `A round ${by}${build}. It left the seed as it was.`;
  const how = { first: 'The first seed', revision: 'A revision', generation: `Evolved ${by}` }[origin];
  return `${how}${build}. ${ambiguity === null ? 'Unscored' : `Ambiguity ${ambiguity.toFixed(2)}`}.`;
}

function Changed({ what, how, text, before, reason, source }: Difference) {
  return (
    <li class={how}>
      <b aria-hidden="true">{MARKS[how]}</b>
      <div>
        <p dir="auto">
          <span class="muted">{how === 'rejected' ? 'Rejected.' : `${what} ${how}:`}</span> {text}{' '}
          {source === 'model' && <span class="tag">not reviewed</span>}
        </p>
        {before !== undefined && (
          <p class="muted">{before === text ? 'It is checked differently.' : `Was: ${before}`}</p>
        )}
        {reason && <p class="muted">Why: {reason}</p>}
      </div>
    </li>
  );
}
