import type { QuestionSet } from '../../interview/ledger/question';
import { SETS } from './checklist/sets';

/** The sets that a user can choose from. */
export const QUESTION_SETS: QuestionSet[] = SETS.map(({ id, name }) => ({ id, name }));
