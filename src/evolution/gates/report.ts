import { LATER } from '../../interview/gates/gate';
import { isQuestion } from '../../language/closedRules';
import type { Gate } from '../../session/gate';
import type { Choice } from '../../session/prompt';
import { oneLine } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { type Report, REPORT_TITLES } from '../changes/report';
import type { EvolutionEvent } from '../log/events';
import { type Draft, reportsToSettle } from '../log/state';
import { LEAVE_THE_REST } from './abandon';
import { START_WORDING, wordingGate } from './wording';

const ADOPT: Choice = { id: 'adopt', label: 'Adopt it into the seed' };
const SEND_BACK: Choice = { id: 'send-back', label: 'Send it back to the builder' };
const REWORD: Choice = { id: 'edit', label: 'Adopt it in my own words' };

const REASONS: Record<Report['kind'], string> = {
  broken: 'The code goes against the seed. One of the two has to change.',
  'out-of-scope': 'The seed did not ask for this.',
  decision: 'The seed left this open, and the builder decided it.',
};

const settled = (report: Report): EvolutionEvent => ({ type: 'reportSettled', report });

/** Puts one report on the build to the user: it goes into the seed, or back to the builder. */
export function reportGate(report: Report, draft: Draft): Gate<EvolutionEvent> {
  const remaining = reportsToSettle(draft);
  const { kind } = report;
  const adopt = report.needs_wording ? [] : [ADOPT];
  const wasSentBack = report.status === 'sent-back';
  return {
    prompt: {
      kind: 'question',
      text: `${REPORT_TITLES[kind]}: ${report.text}`,
      why: REASONS[kind],
      ...(wasSentBack && { notice: noticeOnReturn(draft) }),
      sections: sectionsOf(report),
      evidence: [report.evidence],
      choices: [
        // The first choice is the one that habit picks, so it must not weaken the seed.
        ...(kind === 'decision' && !wasSentBack ? [...adopt, SEND_BACK] : [SEND_BACK, ...adopt]),
        REWORD,
        LATER,
        { id: 'dismiss', label: wasSentBack ? 'It no longer does this' : 'The report is wrong', aside: true },
        ...(remaining.length > 1 ? [LEAVE_THE_REST] : []),
      ],
      acceptsText: true,
    },
    decide({ choice, text, surface: via }) {
      if (text !== undefined && (!choice || isQuestion(text))) return [{ type: 'typed', text, via }];
      const note = text ?? report.note;
      switch (choice?.id) {
        case SEND_BACK.id:
          return [settled({ ...report, status: 'sent-back', note, via })];
        case 'dismiss':
          return [settled({ ...report, status: 'dismissed', note: text, via })];
        case LATER.id:
          return [settled({ ...report, note })];
        case LEAVE_THE_REST.id:
          return remaining.map(settled);
        case REWORD.id:
          return text === undefined ? [START_WORDING] : [adopted(report, text, via)];
        default:
          if (text === undefined) return [adopted(report, report.adoption, via)];
          return new Problem(
            'needs-choice',
            `Your words would be lost. To use them, pick "${REWORD.label}".`,
          );
      }
    },
  };
}

function sectionsOf({ against, adoption, needs_wording }: Report) {
  if (!against) return [{ title: 'If you adopt it, the seed says', items: [adoption] }];
  if (needs_wording)
    return [
      { title: 'Since you adopted another report, the seed says', items: [against.text] },
      { title: 'To adopt this one too, work in', items: [adoption] },
    ];
  return [
    { title: 'The seed says', items: [against.text] },
    { title: 'If you adopt it, it says instead', items: [adoption] },
  ];
}

export function adoptionGate(report: Report): Gate<EvolutionEvent> {
  const { against, adoption } = report;
  const prompt =
    against && report.needs_wording
      ? { why: `Keep what still holds of this line, and work in: ${adoption}`, prefill: against.text }
      : { why: against ? `It takes the place of: ${against.text}` : report.text, prefill: adoption };
  return wordingGate({ text: 'What should the seed say?', ...prompt }, (text, via) => [
    adopted(report, text, via),
  ]);
}

function adopted(report: Report, wording: string, via: Report['via']): EvolutionEvent {
  return settled({ ...report, status: 'adopted', adoption: oneLine(wording), note: undefined, via });
}

function noticeOnReturn({ read }: Draft): string {
  return read?.reading.scope === undefined
    ? 'You sent this back. The code was not read this time, so only you can say whether it still does it.'
    : 'You sent this back, and it has not been found mended.';
}
