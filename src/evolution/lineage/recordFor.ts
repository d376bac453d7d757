import { adoptionOf, placeOf, type Report } from '../changes/report';
import { answerText, DEFERRED_RULE, type Exchange } from '../changes/wonder';
import { type Draft, exchangesOf, reportsOf } from '../log/state';
import type { Generation } from './lineage';
import {
  type AskedQuestion,
  BUILT_IN,
  type DecidedChange,
  type GenerationRecord,
  RECORD_FORMAT,
} from './record';
import { withoutOutput } from './results';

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
  const reports = reportsOf(draft);
  const record: GenerationRecord = {
    format: RECORD_FORMAT,
    parent: draft.parent,
    after: draft.after,
    author: draft.wonder?.author ?? BUILT_IN,
    built_by: draft.built?.by,
    // Any check counts, not only this generation's own, or skipping the check would clear a failure.
    evaluation: parent.evaluated ? parent.results.map(withoutOutput) : undefined,
    reading: draft.read?.reading,
    reports,
    questions: exchangesOf(draft).map((exchange) => asked(exchange, changes)),
    unasked: draft.wonder?.unasked ?? 0,
    tensions: draft.wonder?.tensions ?? [],
    changes: [...reports.filter(({ status }) => status === 'adopted').map(adoptedChange), ...changes],
  };
  // A seed holds plain data, with no undefined values.
  return JSON.parse(JSON.stringify(record)) as GenerationRecord;
}

/** The user saw these very words when they adopted the report, so the change needs no review. */
function adoptedChange(report: Report): DecidedChange {
  return {
    edit: adoptionOf(report),
    reason: `Adopted from the build, at ${placeOf(report)}.`,
    basis: 'answer',
    verdict: 'accepted',
    source: 'user',
    via: report.via,
  };
}

function asked(exchange: Exchange, changes: readonly DecidedChange[]): AskedQuestion {
  const { id, rule, topic, text, why, challenges } = exchange.question;
  const verdicts = changes.filter(({ question }) => question === id).map(({ verdict }) => verdict);
  // The seed goes on listing a question as open until some line holds its answer.
  const isRefused =
    rule === DEFERRED_RULE && verdicts.length > 0 && verdicts.every((each) => each === 'rejected');
  const given = isRefused ? 'open' : (exchange.answer?.status ?? 'open');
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
