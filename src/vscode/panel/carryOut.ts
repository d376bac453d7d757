import * as vscode from 'vscode';
import type { PanelAction, Reply } from '../../protocol';
import { reportingFailure, showFailure } from '../commands';
import { setting } from '../settings';
import { showCitation } from '../showBeside';
import type { InterviewPanel } from './InterviewPanel';
import { pickQuestionSets } from './pickQuestionSets';

/**
 * Does what the page asks. A refused idea or reply is thrown, and shows beside the text that was typed.
 * Other failures have no such place, so they become notifications.
 */
export async function carryOut(action: PanelAction, panel: InterviewPanel): Promise<unknown> {
  const { subject, ref, services } = panel;
  switch (action.type) {
    case 'start':
      return start(action, panel);
    case 'reply':
      return reply(action.reply, 'panel', panel);
    case 'amend':
      return panel.amend(action.change).catch((error: unknown) => {
        showFailure(error);
        throw error;
      });
    case 'resume':
      panel.resume();
      return undefined;
    case 'cancel':
      return ref && reportingFailure(() => services.interviews.engineOf(ref).cancel(ref.id));
    case 'choose-model':
      return reportingFailure(() => services.models.choose());
    case 'choose-interviewer':
      return services.models.chooseOffer(action.id);
    case 'choose-question-sets':
      return reportingFailure(async () => {
        const sets = await pickQuestionSets(services.interviews.peek(ref)?.questionSets ?? []);
        if (sets) await panel.amend({ type: 'set-question-sets', sets });
      });
    case 'show-score':
      return vscode.commands.executeCommand('ouroboros.ambiguity.focus');
    case 'open-evidence':
      return reportingFailure(() =>
        showCitation(panel.tab.viewColumn, services.interviews.engineOf(subject), action.evidence),
      );
    case 'use-seed':
      return reportingFailure(() =>
        action.how === 'open'
          ? panel.openSeed()
          : vscode.commands.executeCommand<undefined>(`ouroboros.${action.how}`, panel.seedFile()),
      );
  }
}

async function start(action: Extract<PanelAction, { type: 'start' }>, panel: InterviewPanel): Promise<void> {
  const { subject, services } = panel;
  if (subject.kind !== 'idea') return;
  const { idea, root, projectType, terms, references } = action;
  const id = await services.interviews.engineOf({ root }).start(idea, {
    surface: 'panel',
    threshold: setting('threshold', vscode.Uri.file(root)),
    revises: subject.revises?.path,
    projectType,
    terms,
    references,
  });
  panel.show({ kind: 'interview', root, id });
}

export async function reply(given: Reply, surface: 'panel' | 'inline', panel: InterviewPanel): Promise<void> {
  const { ref, services } = panel;
  if (!ref) return;
  // Choosing one makes every open interview go on with it.
  if (given.choice === 'change-model') await services.models.choose();
  else await services.interviews.engineOf(ref).reply(ref.id, given, surface);
  panel.resume();
}
