import * as z from 'zod';
import { Problem } from '../text/problem';
import type { Forms } from './forms';
import type { Projects, Settings } from './Projects';
import type { Result } from './results';

/** What one call of a tool may use. */
export interface Call {
  settings: Settings;
  projects: Projects;
  signal: AbortSignal;
  /** Undefined when the client cannot put a form to the person. */
  forms: Forms | undefined;
  /** The client's folders. It may end the call, which then runs again with them: so ask before any write. */
  roots: () => string[];
}

interface Definition<Input extends z.ZodObject> {
  title: string;
  description: string;
  input: Input;
  readOnly?: true;
  run(args: z.output<Input>, call: Call): Result | Promise<Result>;
}

export type Tool = Omit<Definition<z.ZodObject>, 'run'> & {
  run(args: unknown, call: Call): Result | Promise<Result>;
};

/** The tool checks its own arguments, so that a wrong one is refused like anything else. */
export function tool<Input extends z.ZodObject>(definition: Definition<Input>): Tool {
  return {
    ...definition,
    run(args, call) {
      // Some models send null or an empty string for an argument that they mean to leave out.
      const given = Object.entries(args ?? {}).filter(
        ([name, value]) => value !== null && (value !== '' || name === 'answer'),
      );
      const parsed = definition.input.safeParse(Object.fromEntries(given));
      if (parsed.success) return definition.run(parsed.data, call);
      const faults = parsed.error.issues
        .slice(0, 5)
        .map(({ path, message }) => `${path.join('.')}: ${message}`);
      throw new Problem('bad-arguments', `Correct these arguments. ${faults.join('; ')}.`);
    },
  };
}

/** A list that also takes its one item bare. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value): unknown => (Array.isArray(value) ? value : [value]), z.array(item));

export const SessionId = z.string().describe('The session_id of an earlier result');
export const Cwd = z.string().optional().describe('The folder that you work in');
