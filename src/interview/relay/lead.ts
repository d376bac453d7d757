import type { Ratings } from '../../ambiguity/score';
import { readText } from '../../interviewers/builtin/reading/readText';
import { pointedOptions } from '../../language/closedRules';
import { words } from '../../language/words';
import { refuseIfTooLong } from '../../session/checkReply';
import { shorten, slug } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { OwnAnswer } from '../gates/amendment';
import { DELEGATE, LATER, SKIP } from '../gates/gate';
import { plainQuestion } from '../gates/text';
import type { ReportedFinding } from '../ledger/codeFinding';
import { homeOf, type Statement } from '../ledger/entry';
import type { AuditFinding, Question } from '../ledger/question';
import { checkedStatements, readingOf } from '../ledger/reading';
import type { Interview } from '../log/state';
import type { SpecDraft } from '../spec/spec';
import { checkedFindings } from '../tasks/codeAccess';
import { choiceNamed } from './answerText';
import { ownQuestion } from './ownQuestion';
import type { RelaySession } from './RelaySession';

const WORDS_OF_A_SENTENCE = 5;

interface GivenAnswer extends Pick<OwnAnswer, 'text' | 'choice'> {
  question: string;
  records: Question['records'];
  /** The agent's reading. Without it, each sentence is filed as the question asked. */
  statements: Pick<Statement, 'kind' | 'quote' | 'text' | 'replaces'>[];
}

/** All that an agent can supply in one call. */
export interface Supplied {
  findings: ReportedFinding[];
  answers: GivenAnswer[];
  decisions: string[] | undefined;
  ratings: Ratings | undefined;
  audit:
    | (Pick<AuditFinding, 'severity' | 'text'> & { question?: string | undefined; options: string[] })[]
    | undefined;
  spec: SpecDraft | undefined;
}

/** Checks what an agent supplies as a model's would be, and records it. Gives a notice of what did not hold. */
export async function lead(session: RelaySession, supplied: Supplied): Promise<string | undefined> {
  const tooLong = refuseIfTooLong(JSON.stringify(supplied));
  if (tooLong) throw tooLong;
  const { prompt, rounds } = await session.run();
  // An agent that leads holds the conversation itself, and the user sees the brief's lines at the review.
  if (prompt?.kind === 'refine' && rounds.length === 0) await session.reply({ choice: 'accept' });
  const { ratings, audit, spec, decisions } = supplied;
  const { holding, unfounded } = await checkedFindings(session.workspace, supplied.findings);
  const answers = await Promise.all(
    supplied.answers.map((given) => readAnswer(withNamedChoice(given), session.state, holding.length > 0)),
  );
  const work = {
    ...(ratings && { ratings }),
    ...(audit && { audit: audit.map(auditFinding) }),
    ...(spec && { spec }),
  };
  await session.amend({ type: 'lead', findings: holding, answers, decisions, work });
  await session.run();
  const dropped = unfounded.map(({ evidence }) => `${evidence.file}:${evidence.line}`).join(', ');
  return dropped === ''
    ? undefined
    : `These findings were not kept, since their quotes are not in those files: ${dropped}.`;
}

/** An agent may send the label of "Builder's choice" or the like as the user's words. */
function withNamedChoice(given: GivenAnswer): GivenAnswer {
  const named = choiceNamed(given.text, { kind: 'question', choices: [SKIP, DELEGATE, LATER] });
  const choice = OwnAnswer.shape.choice.parse(named?.id);
  return { ...given, choice: given.choice ?? choice };
}

/** We never saw the agent's options, so "both" or "option 2" cannot be resolved. A bare number may be an amount. */
const isPointer = (text: string) => !/^\d+$/.test(text) && pointedOptions(text, ['1', '2']) !== undefined;

async function readAnswer(
  { text, choice, ...given }: GivenAnswer,
  state: Interview,
  hasFindings: boolean,
): Promise<OwnAnswer> {
  if (!choice && (text === '' || isPointer(text))) {
    const remedy = 'Send the words of the option that the user picked. Nothing was recorded.';
    throw new Problem(
      'empty-reply',
      `The answer to "${shorten(given.question, 60)}" says nothing by itself. ${remedy}`,
    );
  }
  const question = {
    ...ownQuestion(given.question, state, given.records),
    ...(hasFindings && { restsOnCode: true }),
  };
  if (choice) return { question, text, choice, statements: [] };
  const answer = { question, replaces: [], text, picked: [], surface: 'mcp' as const, refine: false };
  const proposed = given.statements.map((statement) => ({
    ...statement,
    ...homeOf(statement.kind, question),
  }));
  const checked = checkedStatements(proposed, answer, state);
  // The agent was asked for whole sentences, so only a few words need the question in front of them.
  const filedUnder = words(text).length < WORDS_OF_A_SENTENCE ? question : { ...question, topic: '' };
  if (checked.length === 0) return { question, text, statements: await readText(text, filedUnder) };
  // No person sees this reading at Refine, so what it leaves out is filed as it was said.
  const { statements, leftOut } = readingOf(checked, answer);
  const rest = await Promise.all(leftOut.map((part) => readText(part, question)));
  return { question, text, statements: [...statements, ...rest.flat()] };
}

export function auditFinding({
  severity,
  text,
  question,
  options,
}: NonNullable<Supplied['audit']>[number]): AuditFinding {
  const asked = question ?? `${text} How should this be settled?`;
  return {
    severity,
    text,
    question: plainQuestion({
      concern: `agent-audit:${slug(text, 'finding')}:${text.length}`,
      topic: shorten(asked.replace(/[.?？]$/, ''), 120),
      records: 'decision',
      text: asked,
      why: "The coding agent's audit found that this would change what gets built.",
      options: options.map((label) => ({ label })),
    }),
  };
}
