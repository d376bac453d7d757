import { BUILT_IN } from '../../interview/log/state';
import { answerText, type Exchange } from '../changes/wonder';
import { type Draft, exchangesOf, findingsOf } from '../log/state';
import type { Generation } from './lineage';
import { type AskedQuestion, type DecidedChange, type GenerationRecord, RECORD_FORMAT } from './record';
import { Result } from './results';

/** What is committed of a finished generation. The output of commands stays in the log. */
export function recordFor(draft: Draft, parent: Generation): GenerationRecord {
  const changes = (draft.changes ?? []).map((change, index): DecidedChange => {
    const { verdict = 'unreviewed', edit = change.edit, via } = draft.verdicts[index] ?? {};
    return {
      ...change,
      edit,
      verdict,
      ...(verdict === 'unreviewed' ? { source: 'model' } : { source: 'user', via }),
    };
  });
  const record: GenerationRecord = {
    format: RECORD_FORMAT,
    parent: draft.parent,
    author: draft.wonder?.author ?? BUILT_IN,
    built_by: draft.built?.by,
    // A check from before this generation began still counts, or skipping the check would clear a failure.
    evaluation:
      findingsOf(draft)?.map((finding) => Result.parse(finding)) ??
      (parent.evaluated ? parent.results : undefined),
    questions: exchangesOf(draft).map((exchange) => asked(exchange, changes)),
    unasked: draft.wonder?.unasked ?? 0,
    tensions: draft.wonder?.tensions ?? [],
    changes,
  };
  // A seed holds plain data, with no undefined values.
  return JSON.parse(JSON.stringify(record)) as GenerationRecord;
}

function asked(exchange: Exchange, changes: readonly DecidedChange[]): AskedQuestion {
  const { id, rule, topic, text, why, challenges } = exchange.question;
  const verdicts = changes.filter(({ question }) => question === id).map(({ verdict }) => verdict);
  const given = exchange.answer?.status ?? 'open';
  // To accept a change that settles an open question is to answer it.
  const settled = verdicts.includes('accepted') || verdicts.includes('edited') ? 'answered' : undefined;
  const status =
    given === 'open' ? (settled ?? (verdicts.includes('unreviewed') ? 'assumed' : given)) : given;
  return {
    id,
    rule,
    topic,
    text,
    why,
    challenges,
    status,
    answer: answerText(exchange) || undefined,
    via: exchange.answer?.via,
  };
}
