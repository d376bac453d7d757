import * as vscode from 'vscode';
import { completionsAt } from '../../seed/completions';
import { isSeed } from './seedDocuments';

export const keyCompletions: vscode.CompletionItemProvider = {
  provideCompletionItems(document, position) {
    if (!isSeed(document)) return [];
    const completions = completionsAt(document.getText(), document.offsetAt(position));
    return completions.map(({ label, text, kind, description }, index) => {
      const item = new vscode.CompletionItem(
        label,
        vscode.CompletionItemKind[kind === 'key' ? 'Property' : 'EnumMember'],
      );
      // A snippet takes on the indentation of its line.
      item.insertText = new vscode.SnippetString().appendText(text);
      item.documentation = new vscode.MarkdownString(description);
      item.sortText = String(index).padStart(2, '0');
      return item;
    });
  },
};
