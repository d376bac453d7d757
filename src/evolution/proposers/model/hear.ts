import * as z from 'zod';
import { line, list } from '../../../interviewers/model/shapes';
import type { ChatModel } from '../../../llm/chatModel';
import { fenced } from '../../../llm/fence';
import { shorten } from '../../../text/phrases';
import type { Hearing, Step, Typed } from '../port';
import { DOSSIER_RULES, dossierOf, linksOnlyFrom } from './dossier';
import { askWithLookUps, checkedCitation, CITATION, LOOK_UP_RULES, LookUps } from './lookUps';

const EXCERPT_LINES = 30;

const Reply = z.object({
  look_ups: LookUps,
  kind: z.enum(['statement', 'options', 'question', 'does-not-apply', 'builder-decides', 'undecided']),
  options: list(z.number(), 4),
  reply: line(900),
  citations: list(z.object(CITATION), 3),
});
type Reply = z.infer<typeof Reply>;

const TASK = {
  name: 'hear',
  instructions: `The owner of a specification was asked something about it, and typed a reply. Say what kind of reply it is.
statement: it answers in their own words. options: it only points at listed options; give their numbers. question: they ask something back. does-not-apply: the matter does not arise. builder-decides: whoever builds it may choose. undecided: they do not know, put it off, or say nothing about it.
reply: only for a question. Answer it plainly in a few sentences, from the specification and the code, and say so where you do not know. citations: the lines of code that your answer rests on, each copied exactly.
${LOOK_UP_RULES}
${DOSSIER_RULES}`,
  reply: Reply,
};

export async function hear(model: ChatModel, step: Step, typed: Typed): Promise<Hearing> {
  const excerpts = typed.evidence.map(async (cited) => {
    const code = await step.workspace.excerpt(cited, EXCERPT_LINES);
    return fenced('code', `${cited.file}, from line ${cited.line}:\n${code ?? cited.quote}`);
  });
  const options = typed.options.map((label, index) => `${index + 1}. ${label}`);
  const request = [
    fenced('prompt', [typed.asked, typed.why, ...options].join('\n')),
    ...(await Promise.all(excerpts)),
    fenced('reply', shorten(typed.text, 4000)),
  ].join('\n');
  const check = (reply: Reply) => flawIn(reply, typed);
  const reply = await askWithLookUps(model, TASK, dossierOf(step.lineage, request), { ...step, check });

  if (reply.kind === 'options')
    return { kind: 'options', options: [...new Set(reply.options)].map((number) => number - 1) };
  if (reply.kind !== 'question') return { kind: reply.kind };
  const cited = await Promise.all(reply.citations.map((citation) => checkedCitation(step, citation)));
  return {
    kind: 'question',
    reply: linksOnlyFrom(step.lineage.last.text, request)(reply.reply),
    evidence: cited.filter((evidence) => evidence !== undefined),
  };
}

function flawIn({ kind, options, reply }: Reply, typed: Typed): string | undefined {
  if (typed.isQuestion && kind !== 'question')
    return 'the reply ends in a question mark, so answer it as a question';
  if (kind === 'question' && reply === '') return 'a question needs a reply';
  const areListed = options.length > 0 && options.every((number) => typed.options[number - 1] !== undefined);
  return kind === 'options' && !areListed ? 'options must be numbers from the list' : undefined;
}
