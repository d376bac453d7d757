import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { milestoneOf } from '../ambiguity/formula';
import { figure } from '../ambiguity/gate';
import { scoreJson } from '../cli/json';
import { asidesText, ledgerText, paragraphs, promptText } from '../cli/viewText';
import { mustAskUser } from '../interview/ledger/routes';
import { AGENT, type Interview } from '../interview/log/state';
import type { View } from '../interview/view/view';
import type { Prompt } from '../session/prompt';
import { counted, shorten } from '../text/phrases';
import { fanoutOn, offerOf } from './fanout/fanouts';
import type { Report } from './results';

/** `status` has the whole ledger. `receipt` leaves out what the caller has just sent in. */
export type Detail = 'turn' | 'status' | 'receipt';

interface Standing {
  view: View;
  /** As the caller last saw it. */
  before: View;
  state: Interview;
  root: string;
  auditedPrompt: string | undefined;
}

/** An agent that leads needs the ids of a whole batch. */
const MOST_CHANGES_IN_TEXT = 40;
const ASK_USER = 'Show this to the user, and send what they decide.';

const GUIDANCE: Partial<Record<Prompt['kind'], string>> = {
  question: 'Answer with [from-code] if the code settles it. Otherwise ask the user.',
  text: 'Ask the user, and send their exact words.',
  restate:
    'Show the user this whole specification, and ask which proposals they keep. Send their changes as edits, and "accept" only after they have said yes.',
  failure: 'A retry can help: call again with session_id alone. Or ask the user how to go on.',
};

function newIn<Item>(now: Item[], before: Item[]): Item[] {
  const known = new Set(before.map((item) => JSON.stringify(item)));
  return now.filter((item) => !known.has(JSON.stringify(item)));
}

/** The view less what the caller already has, since every character costs it context. */
export function reportOn(standing: Standing, detail: Detail, notice?: string): Report {
  const { view, state, root, auditedPrompt } = standing;
  const { id, interviewer, projectType, driver, score, prompt, seed, next } = view;
  const news = newsIn(standing, detail);
  const instruction = [notice, instructionFor(view, state)].filter(Boolean).join(' ');
  const fanout = detail === 'receipt' || prompt?.id === auditedPrompt ? undefined : fanoutOn(view);
  // An agent that leads has its own arguments for this work. It may still send lanes, and is not asked to.
  const offer =
    fanout && !state.claimedByAgent.includes('audit') && state.phase.name !== 'awaitingAgent'
      ? offerOf(fanout)
      : undefined;
  const fields = {
    session_id: id,
    ambiguity_score: score?.ambiguity ?? null,
    milestone: score?.milestone ?? null,
    seed_ready: prompt?.kind === 'restate' || state.seed?.draft === false,
    id,
    interviewer,
    projectType,
    driver,
    score: scoreJson(view),
    prompt,
    ...(prompt?.kind === 'failure' && { recoverable: true }),
    ledger: news.ledger,
    ...Object.fromEntries(Object.entries(news).filter(([, items]) => items?.length)),
    ...(detail === 'status' && { rounds: view.rounds, audit: view.audit }),
    ...((detail === 'status' || view.rounds.length <= 1) && { places: view.places }),
    decisions: view.decisions,
    seed,
    ...(seed !== null && { seed_path: resolve(root, seed), draft: state.seed?.draft }),
    ...(instruction !== '' && { instruction }),
    ...(reachedMilestone(view) && { lateral_review_recommended: true }),
    ...offer?.fields,
    next,
  };
  const text = paragraphs(
    headline(view),
    detail === 'status' ? ledgerText(news.ledger) : changesText(news),
    prompt && `Prompt ${prompt.id} (${prompt.kind})\n${promptText(prompt)}`,
    asidesText({ ...view, ...news }),
    seed && `Written: ${resolve(root, seed)}`,
    instruction,
    reachedMilestone(view) && 'A new milestone is a good time for ouroboros_lateral_think.',
    offer?.text,
    next,
  );
  return { text, fields };
}

function newsIn({ view, before }: Standing, detail: Detail) {
  const isWhole = detail === 'status';
  const idsOf = ({ ledger }: View) => ledger.map(({ id }) => id);
  const lanes = (kind: 'advice' | 'review') => {
    const given = view[kind];
    const isNew = isWhole || (detail === 'turn' && !isDeepStrictEqual(given, before[kind]));
    return isNew && Array.isArray(given) ? given : null;
  };
  return {
    ledger: newIn(view.ledger, isWhole ? [] : before.ledger),
    findings: newIn(view.study?.findings ?? [], isWhole ? [] : (before.study?.findings ?? [])),
    askedBack: newIn(view.askedBack, isWhole ? [] : before.askedBack),
    removed: newIn(idsOf(before), idsOf(view)),
    advice: lanes('advice'),
    review: lanes('review'),
    glossary: newIn(view.glossary, isWhole ? [] : before.glossary.filter((term) => term.explanation)),
    notices: newIn(view.notices, isWhole ? [] : before.notices),
  };
}

function headline({ id, score, ledger, decisions }: View): string {
  const size = counted(ledger.length, 'ledger entry', 'ledger entries');
  if (!score) return `Session ${id}, ${size}.`;
  const kind = score.estimate ? 'Estimated ambiguity' : 'Ambiguity';
  const open = decisions.filter(({ weighty }) => weighty).length;
  const shut = open > 0 ? ` The gate stays shut for ${counted(open, 'open decision')}.` : '';
  return `Session ${id}, ${size}. ${kind} ${figure(score.ambiguity)}, needs ${figure(score.threshold)}.${shut}`;
}

function changesText({ ledger, removed, findings }: ReturnType<typeof newsIn>): string {
  const more = ledger.length - MOST_CHANGES_IN_TEXT;
  return [
    ...findings.map(({ id, text }) => `+ ${id} finding: ${shorten(text, 60)}`),
    ...ledger
      .slice(0, MOST_CHANGES_IN_TEXT)
      .map(
        ({ id, kind, text, autoConfirmed }) =>
          `+ ${id} ${autoConfirmed ? 'auto-confirmed' : kind}: ${shorten(text, 100)}`,
      ),
    ...(more > 0 ? [`+ ${more} more: see ouroboros_session_status`] : []),
    ...removed.map((id) => `- ${id}`),
  ].join('\n');
}

function instructionFor({ prompt, driver, working }: View, state: Interview): string | undefined {
  if (driver === 'person-for-agent') return 'The user has taken over in the editor. Wait for them.';
  if (working) return 'Call ouroboros_interview with session_id alone to go on.';
  if (!prompt) return undefined;
  if (state.phase.name === 'awaitingAgent')
    return 'You lead. Ask the user what is still open and send it as answers. Once nothing weighty is, send audit and spec.';
  if (prompt.kind === 'question' && mustAskUser(state))
    return 'Ask the user, even if the code could answer: the last three answers were not theirs.';
  return GUIDANCE[prompt.kind] ?? ASK_USER;
}

/** The last round is the first at its milestone, and that is the best so far. */
function reachedMilestone({ score, prompt, interviewer }: View): boolean {
  if (interviewer === AGENT) return false;
  const earlier = score?.history.slice(0, -1).map(({ ambiguity }) => ambiguity) ?? [];
  if (!score || prompt?.kind !== 'question' || earlier.length === 0) return false;
  const best = Math.min(...earlier);
  return score.ambiguity < best && score.milestone !== milestoneOf(best);
}
