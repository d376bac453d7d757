import * as z from 'zod';
import { shorten } from '../text/phrases';
import { artifactFault } from './artifactPaths';
import { criterionKey } from './criterionKey';

const Level = z.enum(['low', 'medium', 'high']);

const Investment = z.object({
  difficulty: Level.nullish().describe('How hard it is to meet.'),
  stakes: Level.nullish().describe('What a mistake would cost.'),
  provenance: z
    .enum(['declared', 'measured', 'inferred', 'absent'])
    .default('declared')
    .describe('Where these estimates come from.'),
  confidence: Level.default('low').describe('How sure these estimates are.'),
});

export interface Criterion {
  description: string;
  semantic_ac_key: string;
  verify_command?: string;
  expected_artifacts?: string[];
  output_assertion?: string;
  verify_exemption_reason?: string;
  investment?: z.output<typeof Investment>;
}

/** Another name that the reference accepts for a key. Completion does not offer it. */
export const otherName = (key: string) =>
  z
    .string()
    .optional()
    .meta({ description: `Another name for \`${key}\`.`, deprecated: true });

const Written = z.object({
  description: z.string().optional().describe('What must be true, in words that a person can check.'),
  criterion: otherName('description'),
  content: otherName('description'),
  semantic_ac_key: z
    .string()
    .regex(/^ac_[0-9a-f]{16}$/, 'must be "ac_" and 16 lower-case hex digits. Leave it out to have it derived')
    .nullish()
    .describe('Identifies the criterion. It is derived when left out.'),
  verify_command: z
    .string()
    .nullish()
    .describe('A shell command that exits with 0 when the criterion is met.'),
  expected_artifacts: z
    .union([z.array(z.string()), z.string()])
    .nullish()
    .describe('Paths, from the root of the workspace, that must exist after the command.'),
  output_assertion: z.string().nullish().describe('Literal text that the command must print.'),
  verify_exemption_reason: z.string().nullish().describe('Why no command can check this criterion.'),
  investment: Investment.nullish().describe('How much effort the criterion deserves.'),
});

const ONLY_SUCCESS =
  /^(?:exit\s*(?:code\s*|status\s*)?0|returns?\s*0|success|succeeds|passed|passes|ok exit|no errors?)$/i;

// Keys must agree with the reference, which trims what Python counts as space.
const isSpace = (character: string) =>
  /[^\S\ufeff]/.test(character) || (character !== '' && '\x1c\x1d\x1e\x1f\x85'.includes(character));

function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && isSpace(text.charAt(start))) start += 1;
  while (end > start && isSpace(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

function unlessNone(text: string | null | undefined): string {
  const value = trimmed(text ?? '');
  return /^none$/i.test(value) ? '' : value;
}

function artifactsOf(written: string[] | string | null | undefined): string[] {
  if (Array.isArray(written)) return written;
  const joined = unlessNone(written);
  return joined === '' ? [] : joined.split(/,\s/).map(trimmed);
}

function normalise(written: z.output<typeof Written>, context: z.RefinementCtx): Criterion {
  const refuse = (message: string, ...path: PropertyKey[]) =>
    context.addIssue({ code: 'custom', message, path });
  const description = written.description ?? written.criterion ?? written.content;
  const command = unlessNone(written.verify_command);
  const assertion = unlessNone(written.output_assertion);
  const exemption = unlessNone(written.verify_exemption_reason);
  const artifacts = artifactsOf(written.expected_artifacts);

  if (description === undefined) refuse('is missing', 'description');
  if (assertion && !command) refuse('needs a verify_command to print it', 'output_assertion');
  if (exemption && command)
    refuse('cannot stand beside a verify_command. Remove one', 'verify_exemption_reason');
  artifacts.forEach((path, index) => {
    const fault = artifactFault(path);
    if (fault) refuse(`"${shorten(path, 60)}" ${fault}`, 'expected_artifacts', index);
  });

  const checks = {
    ...(command && { verify_command: command }),
    ...(artifacts.length > 0 && { expected_artifacts: artifacts }),
    ...(assertion && !ONLY_SUCCESS.test(assertion) && { output_assertion: assertion }),
  };
  const text = { description: trimmed(description ?? '') };
  return {
    ...text,
    semantic_ac_key: written.semantic_ac_key ?? criterionKey({ ...text, ...checks }),
    ...checks,
    ...(exemption && { verify_exemption_reason: exemption }),
    ...(written.investment && { investment: written.investment }),
  };
}

export const CriterionSchema = z
  .union([z.string(), Written])
  .transform((item, context) => normalise(typeof item === 'string' ? { description: item } : item, context));
