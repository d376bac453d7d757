import * as vscode from 'vscode';
import { BUILT_IN } from '../../interview/log/state';
import type { PanelState, Subject } from '../../protocol';
import { ambiguityLabel } from '../ambiguityLabel';
import { explain } from '../commands';
import { folderNote } from '../folderNote';
import { setting } from '../settings';
import type { PanelServices } from './PanelServices';

export function screenOf(
  subject: Subject,
  typedIdea: string | undefined,
  { interviews, models }: PanelServices,
): PanelState['screen'] {
  if (subject.kind === 'idea') {
    const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri, name }) => ({
      root: uri.fsPath,
      name,
    }));
    return {
      name: 'idea',
      subject,
      folders,
      interviewers: models.interviewers(typedIdea ?? subject.prefill),
    };
  }
  try {
    const view = interviews.view(subject);
    // A newly chosen model leads from the next step on, unless this interview has set a model aside.
    const { declinedModel, phase } = interviews.engineOf(subject).state(subject.id);
    const last = view.interviewer === BUILT_IN ? null : view.interviewer;
    return {
      name: 'interview',
      view,
      ambiguity: ambiguityLabel(view),
      model: declinedModel !== undefined || phase.name === 'done' ? last : models.name(),
      folder: folderNote(subject.root),
      offersAdvice: setting('advice') !== 'off',
    };
  } catch (error) {
    return { name: 'problem', message: explain(error) };
  }
}
