import { basename } from 'node:path';
import * as vscode from 'vscode';
import type { Listed } from '../Interviews';

export const STATUSES = {
  open: { icon: 'comment-discussion', words: 'in progress' },
  draft: { icon: 'circle-large-outline', words: 'draft saved' },
  done: { icon: 'pass', words: 'seed written' },
  damaged: { icon: 'warning', words: 'cannot be read' },
};

/** What follows an interview's title in a list. */
export function describeListing({ status, ambiguity, driver, root }: Listed): string {
  const words = status === 'open' && driver === 'agent' ? 'run by an agent' : STATUSES[status].words;
  return [ambiguity?.toFixed(2), words, folderNote(root)].filter(Boolean).join(' · ');
}

/** The folder's name, where there are several to tell apart. */
export function folderNote(root: string): string {
  return (vscode.workspace.workspaceFolders?.length ?? 0) > 1 ? basename(root) : '';
}
