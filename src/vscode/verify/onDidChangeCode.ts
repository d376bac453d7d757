import * as vscode from 'vscode';
import { Throttle } from '../Throttle';

/** A build or a checkout changes many files in a row. */
const SETTLE_MS = 2000;
const NOT_CODE = /\/(\.git|\.ouroboros|node_modules)(\/|$)/;

/** Tells that files of the workspace have changed, so that a saved pass may be out of date. */
export function onDidChangeCode(listener: () => unknown): vscode.Disposable {
  const settled = new Throttle(SETTLE_MS, listener);
  const notice = ({ path }: vscode.Uri) => NOT_CODE.test(path) || settled.request();
  const files = vscode.workspace.createFileSystemWatcher('**/*');
  return vscode.Disposable.from(
    settled,
    files,
    files.onDidChange(notice),
    files.onDidCreate(notice),
    files.onDidDelete(notice),
    // The watcher misses changes on some file systems.
    vscode.workspace.onDidSaveTextDocument(({ uri }) => notice(uri)),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && settled.request()),
  );
}
