import * as vscode from 'vscode';
import type { QuestionSet } from '../../interview/ledger/question';

/** Lets the user tick the built-in interviewer's sets of questions. Undefined when they cancel. */
export async function pickQuestionSets(current: QuestionSet[]): Promise<QuestionSet[] | undefined> {
  const { QUESTION_SETS } = await import('../../interviewers/builtin/questionSets');
  const items = QUESTION_SETS.map((set) => ({
    set,
    label: set.name,
    picked: current.some(({ id }) => id === set.id),
  }));
  items.sort((a, b) => Number(b.picked) - Number(a.picked) || a.label.localeCompare(b.label));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Questions for',
    placeHolder: 'Tick what this work is about. With none, the questions suit any software',
    canPickMany: true,
  });
  return picked?.map(({ set }) => set);
}
