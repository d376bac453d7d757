import * as z from 'zod';
import { line, requiredLine } from '../../../interviewers/model/shapes';
import { DOSSIER_RULES } from './dossier';
import { CITATION, LOOK_UP_RULES, LookUps } from './lookUps';

// The lists are strict, since one that is forgiven would read as a build with nothing wrong.
const Reply = z.object({
  look_ups: LookUps,
  earlier: z
    .array(z.object({ number: z.number(), verdict: z.enum(['still', 'gone', 'cannot-tell']), ...CITATION }))
    .default([]),
  reports: z
    .array(
      z.object({
        kind: z.enum(['broken', 'out-of-scope', 'decision']),
        what: requiredLine(300),
        against: line(8),
        ...CITATION,
        adoption: requiredLine(400),
      }),
    )
    .meta({ maxItems: 12 }),
});
export type ChangeReply = z.infer<typeof Reply>;

export const READ_CHANGE = {
  name: 'read_change',
  instructions: `Someone has built software from a specification. You compare their change with it, for the owner of the specification, who will adopt each of your reports into it or send it back to the builder. In the change, + marks a new line, - a removed one, and numbers are those of the file today.

reports, the gravest first. There are three kinds:
- broken: the code does something that a requirement or a criterion rules out, or leaves out a case that one demands. Go through the requirements one by one. A passing check does not show that a line is kept.
- out-of-scope: the change adds a behaviour, an option or a dependency that a line puts out of scope, or that the goal does not need.
- decision: the specification left something open, and the code has settled it in a way that a user, a caller or an operator would notice and might want otherwise: a limit, a default, an order, who may do it, what happens on failure, what is stored.
Report only what the code shows. Do not report style, names, structure, tests, documentation, what the specification already says or leaves to the builder, or work that plainly belongs to another feature. Make one report for each matter. A faithful build has no reports, and that is a good result.
what: what the code does, in one sentence that someone who has not read the code can judge.
against: the label of the line that it goes against, such as R2 or K1. A broken report needs one. Otherwise "" unless a line rules it out.
file, line, quote: the one line of today's code that best shows it, copied exactly, without its mark and number.
adoption: the line that the specification would have if the owner accepts what was built, as a requirement that stands alone and names no file. It replaces the whole line named in against, so keep whatever of that line still holds. Begin it with "Out of scope: " only if all of it is about what is left out.

earlier: one verdict for each numbered earlier report. still: the code still does it; cite where. gone: you have seen that it no longer does; this needs no citation. cannot-tell: you were not shown the code. Never repeat an earlier or a settled report among the new ones.
${LOOK_UP_RULES}
${DOSSIER_RULES}`,
  reply: Reply,
};
