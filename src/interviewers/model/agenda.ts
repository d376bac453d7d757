import type { Question } from '../../interview/ledger/question';
import { isRepeat, overusedTrack } from '../../interview/ledger/routes';
import type { Interview } from '../../interview/log/state';
import { likeness, topicWords } from '../../language/words';
import { fenced } from '../../llm/fence';
import { shorten } from '../../text/phrases';
import type { Evidence } from '../../workspace/evidence';
import { concernFor, hasChoices, isUsable, type Proposed, questionFrom } from './questionFrom';

const MOST_REFERENCES = 3;
const SAME_CONCERN = 0.6;

/** Its options are commands that code worked out, which no model could be trusted to write. */
const offersChecks = ({ options }: Question) =>
  options.some(({ records = [] }) => records.some(({ check }) => check));

/** The two best concerns, the best of each other dimension, and how criteria are checked. */
export function shortlist(ranked: Question[]): Question[] {
  const leadsItsDimension = (question: Question) =>
    ranked.find(({ dimension }) => dimension === question.dimension) === question;
  return ranked.filter(
    (question, index) => index < 2 || leadsItsDimension(question) || offersChecks(question),
  );
}

export function agendaText(offered: Question[], state: Interview): string {
  const tired = overusedTrack(state);
  // References never change the first question.
  const references = (state.rounds.length > 1 ? state.references : [])
    .slice(-MOST_REFERENCES)
    .map(({ label, excerpt = '' }) => shorten(`${label} ${excerpt}`, 240));
  const concerns = offered.map(({ concern, text }) => `${concern}: ${shorten(text, 120)}`).join('\n');
  return [
    references.length > 0 &&
      `These are no requirements. Use them only to ask "like this, or unlike it?"\n${fenced('references', references.join('\n'))}`,
    // A concern can quote the project's own files.
    `Ranked concerns:\n${state.survey?.projectType === 'brownfield' ? fenced('catalogue', concerns) : concerns}`,
    tired && `The last three questions were on ${tired}. Ask about something else.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The model's question if it may be asked, and otherwise the top ranked concern. */
export function chooseQuestion(
  proposed: Proposed & { concern: string },
  evidence: Evidence[],
  ranked: Question[],
  state: Interview,
): { question: Question; notice?: string } {
  // A weak model takes a concern's wording and forgets its id, or offers ids as choices.
  const asking = topicWords(proposed.question);
  const known =
    ranked.find(({ concern }) => concern === proposed.concern) ??
    ranked.find(({ text }) => likeness(topicWords(text), asking) >= SAME_CONCERN);
  const options = proposed.options.filter(({ label }) =>
    ranked.every(({ concern }) => concern !== label.toLowerCase()),
  );
  const own = questionFrom(
    { ...proposed, options },
    known?.concern ?? concernFor('model', proposed.question),
    state,
  );
  const question =
    known && (offersChecks(known) || !hasChoices(own))
      ? { ...known, text: own.text, why: own.why }
      : {
          ...own,
          ...(known?.records === own.records && { dimension: known.dimension, track: known.track }),
          evidence,
        };
  const flaw = [
    !isUsable(proposed) && 'gave no usable question',
    isRepeat(state, question) && 'repeated an earlier question',
    question.track === overusedTrack(state) && `asked about ${question.track} a fourth time running`,
    !hasChoices(question) && 'gave fewer than two usable choices',
  ].find(Boolean);
  const top = ranked.find((candidate) => !isRepeat(state, candidate)) ?? ranked[0];
  if (!flaw || !top) return { question };
  return { question: top, notice: `The model ${flaw}, so this one is from the built-in interviewer.` };
}
