import * as vscode from 'vscode';
import { Problem } from '../text/problem';
import { registerCommand } from './commands';
import { confirm } from './confirm';
import type { Engines, InterviewRef } from './engines';
import { folderNote } from './folderNote';
import { Interviews, type Listed } from './Interviews';
import type { Models } from './models/registerModels';
import { blankIdea, ideaForRevision, ideaFromFile, ideaFromSelection } from './panel/ideas';
import { Panels } from './panel/Panels';
import { plainLabel } from './plainText';
import { joined, scoreOf, statusOf } from './sidebar/describeListing';
import { registerAmbiguity } from './sidebar/registerAmbiguity';
import { registerLists } from './sidebar/registerLists';
import { registerStatusItem } from './sidebar/registerStatusItem';
import { watchAgents } from './watchAgents';

export function registerInterviews(context: vscode.ExtensionContext, engines: Engines, models: Models): void {
  const interviews = new Interviews(engines);
  const comments = vscode.comments.createCommentController('ouroboros', 'Ouroboros');
  const panels = new Panels(context, { interviews, models, comments });
  context.subscriptions.push(interviews, comments, panels);

  registerAmbiguity(context, interviews, panels);
  registerLists(context, engines, interviews);
  registerStatusItem(context, interviews);
  watchAgents(context, interviews, panels);

  registerCommand(context, 'ouroboros.interview', () => panels.open(blankIdea(engines)));
  registerCommand(context, 'ouroboros.interviewFromSelection', () => panels.open(ideaFromSelection(engines)));
  registerCommand(context, 'ouroboros.interviewFromFile', async (file: unknown) =>
    panels.open(await ideaFromFile(engines, file)),
  );
  registerCommand(context, 'ouroboros.reviseSeed', async (seed: unknown) => {
    const idea = await ideaForRevision(engines, seed);
    if (idea) panels.open(idea);
  });
  registerCommand(context, 'ouroboros.confirmFact', (from: unknown) => panels.answerFact('accept', from));
  registerCommand(context, 'ouroboros.correctFact', (from: unknown) => panels.answerFact('correct', from));

  registerCommand(context, 'ouroboros.resumeInterview', async (given?: InterviewRef) => {
    const ref = given ?? (await pickInterview(interviews, 'Choose an interview to resume'));
    if (ref) panels.openInterview(ref);
  });
  registerCommand(context, 'ouroboros.deleteInterview', async (given?: Listed) => {
    const listed = given ?? (await pickInterview(interviews, 'Choose an interview to delete'));
    if (!listed || !(await confirmDeletion(listed))) return;
    await interviews.delete(listed);
    await panels.discard(listed);
  });
}

async function pickInterview(interviews: Interviews, placeHolder: string): Promise<Listed | undefined> {
  const items = (await interviews.list()).map((listed) => ({
    listed,
    label: plainLabel(listed.title),
    detail: plainLabel(joined(statusOf(listed).words, scoreOf(listed), folderNote(listed.root))),
  }));
  if (items.length === 0) {
    throw new Problem(
      'no-such-interview',
      'There is no interview here yet. Run "Ouroboros: Interview" to start one.',
    );
  }
  return (await vscode.window.showQuickPick(items, { placeHolder }))?.listed;
}

function confirmDeletion({ title, seed }: Listed): Promise<boolean> {
  const detail = `Its questions and answers are deleted for good.${seed ? ' Its seed stays.' : ''}`;
  return confirm(`Delete the interview "${title}"?`, detail, 'Delete');
}
