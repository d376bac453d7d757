import * as vscode from 'vscode';
import { interviewIds } from '../../interview/log/interviewLogs';
import type { Engines } from '../engines';
import type { Interviews } from '../Interviews';
import { SeedsList } from '../seeds/SeedsList';
import { Throttle } from '../Throttle';
import { registerInterviewList } from './registerInterviewList';

/** One reply writes many events. */
const SETTLE_MS = 200;

/** The lists of interviews and seeds. The editor asks for their rows only while they show. */
export function registerLists(
  context: vscode.ExtensionContext,
  engines: Engines,
  interviews: Interviews,
): void {
  function update(): void {
    // This reads no log, so that many saved interviews do not slow the editor's start.
    const hasInterviews = engines.all().some(({ root }) => interviewIds(root).length > 0);
    const hasSeeds = engines.all().some((engine) => engine.seeds().length > 0);
    void vscode.commands.executeCommand('setContext', 'ouroboros.hasInterviews', hasInterviews);
    void vscode.commands.executeCommand('setContext', 'ouroboros.hasSeeds', hasSeeds);
  }

  const updates = new Throttle(SETTLE_MS, update);
  context.subscriptions.push(
    interviews.onDidChangeStore(updates.request),
    updates,
    new SeedsList(() => engines.all().map(({ root }) => root), interviews.onDidChangeStore),
  );
  registerInterviewList(context, interviews);
  update();
}
