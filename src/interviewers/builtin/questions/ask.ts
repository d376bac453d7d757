import type { Option, Question } from '../../../interview/ledger/question';
import { capitalise } from '../../../text/phrases';
import type { Evidence } from '../../../workspace/evidence';
import { type Slot, traitsOf } from '../catalogue/concern';

const MOST_OPTIONS = 4;

interface Parts extends Pick<Question, 'concern' | 'topic' | 'text' | 'why'> {
  /** A text is a sentence that is recorded as it stands. */
  options: (string | Option)[];
  evidence?: Evidence[];
}

/** A question with the dimension, track and kind of answer of its slot. */
export function ask(slot: Slot, { options, evidence = [], ...parts }: Parts): Question {
  const { dimension, track, records, recommends } = traitsOf(slot);
  const toOption = (option: string | Option): Option =>
    typeof option === 'string'
      ? { label: capitalise(option), records: [{ kind: records, text: capitalise(option) }] }
      : option;
  return {
    ...parts,
    dimension,
    track,
    records,
    options: options.slice(0, MOST_OPTIONS).map((option, index) => ({
      ...toOption(option),
      ...(recommends && index === 0 && { recommended: true }),
    })),
    evidence: evidence.map(({ file, line, quote }) => ({ file, line, quote })),
  };
}
