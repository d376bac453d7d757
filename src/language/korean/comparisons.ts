// What `contradiction` needs to know of Korean in order to compare two statements.

import { topicWords } from '../words';

/** Words that say how something is meant. They narrow nothing. */
export const FRAMING = topicWords('합니 해요 한다 해야 됩니 돼요 된다 입니 최대 까지 이내');

export const LOWER_BOUND = /최소|이상/;
export const UPPER_BOUND = /최대|이하|이내/;

export const UNIT_NAMES: Record<string, string[]> = {
  second: ['초'],
  minute: ['분'],
  hour: ['시간'],
  day: ['일'],
  week: ['주'],
  month: ['개월'],
  year: ['년'],
};
