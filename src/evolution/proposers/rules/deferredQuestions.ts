import { traceOf } from '../../../seed/traceOf';
import { shorten } from '../../../text/phrases';
import { DEFERRED_RULE } from '../../changes/wonder';
import type { Rule } from './rule';

export const deferredQuestions: Rule = {
  id: DEFERRED_RULE,
  find: ({ lineage }) =>
    (traceOf(lineage.last.seed)?.entries ?? [])
      .filter(({ kind }) => kind === 'open-question')
      .map(({ id, text }) => ({
        key: id,
        topic: shorten(text, 160).replace(/[?.]$/, ''),
        text,
        why: 'The interview left this open.',
        options: [],
      })),
};
