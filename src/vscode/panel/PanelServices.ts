import type * as vscode from 'vscode';
import type { Interviews } from '../Interviews';
import type { Models } from '../models/registerModels';

/** What all the interview panels of a window share. */
export interface PanelServices {
  interviews: Interviews;
  models: Models;
  comments: vscode.CommentController;
}
