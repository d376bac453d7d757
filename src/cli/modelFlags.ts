import type { Interviewer } from '../interviewers/port';
import type { Invocation } from './command';

export const MODEL_USAGE = '[--base-url URL --model NAME]';
export const MODEL_FLAGS = { 'base-url': { type: 'string' }, model: { type: 'string' } } as const;

/** The interviewer that the flags name, or undefined for the built-in one. */
export function interviewerFrom(_invocation: Invocation): Promise<Interviewer | undefined> {
  return Promise.resolve(undefined);
}
