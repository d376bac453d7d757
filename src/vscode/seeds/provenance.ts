import * as vscode from 'vscode';
import { bracketedKeyDescription, keyDescriptionAt } from '../../seed/completions';
import { headOf } from '../../seed/diagnostic';
import { code, inline, paragraphs } from '../../seed/exports/markdown';
import { evidenceNode } from '../../seed/factEdits';
import type { Citation } from '../../seed/files/citations';
import { itemsIn, type SeedItem } from '../../seed/items';
import { originOf } from '../../seed/provenance';
import type { Trace } from '../../seed/trace';
import { traceOf } from '../../seed/traceOf';
import { shorten } from '../../text/phrases';
import type { Evidence } from '../../workspace/evidence';
import type { SeedDiagnostics } from './SeedDiagnostics';
import { isSeed, projectOf, rangeOf, sourceOf } from './seedDocuments';

/** On a key, what it means. On a requirement or fact, the question and the words or code behind it. */
export function seedHovers(diagnostics: SeedDiagnostics): vscode.HoverProvider {
  return {
    async provideHover(document, position) {
      if (!isSeed(document)) return undefined;
      const key = document.getWordRangeAtPosition(position, /(?<=^\s*(?:- +)?)\w+(?=:(?: |$))/);
      const meaning = key && keyDescriptionAt(document.getText().split(/\r?\n/), position.line);
      if (meaning) return new vscode.Hover(meaning, key);

      const source = sourceOf(document);
      const bracketed = source && bracketedKeyDescription(source.root, document.offsetAt(position));
      if (bracketed) return new vscode.Hover(bracketed);

      const trace = source && traceOf(source.seed);
      const item =
        source && itemsIn(source).find(({ wording }) => rangeOf(document, wording).contains(position));
      if (!item?.entry || !trace) return undefined;
      // News of a change on disk can come late, and this is about to name a line.
      if (item.entry.evidence) diagnostics.lookAgain(document);
      const citation = (await diagnostics.citationsOf(document)).find((each) => each.item.text === item.text);
      const story = paragraphs(...interviewed(item, trace), ...cited(document, citation));
      return new vscode.Hover(new vscode.MarkdownString(story), rangeOf(document, item.wording));
    },
  };
}

function interviewed({ entry }: SeedItem, { rounds }: Trace): string[] {
  if (!entry) return [];
  const round = rounds.find(({ number }) => number === entry.round);
  const answer = round?.answer ?? entry.quote ?? '';
  // Of a long answer, the part that matters says more than its beginning.
  const words = entry.quote && answer.length > 400 ? entry.quote : answer;
  return [
    `**${inline(entry.id)}** · ${originOf(entry)}`,
    round && round.number > 0 ? inline(shorten(round.question, 600)) : '',
    words && `> ${inline(shorten(words, 800))}`,
    ...(entry.links ?? [])
      .filter(({ url }) => /^https?:\/\/[^\s<>]+$/.test(url))
      .map(({ title, url }) => `${inline(title)}: <${url}>`),
  ];
}

function cited(document: vscode.TextDocument, citation: Citation | undefined): string[] {
  if (!citation) return [];
  const { cited: before, now } = citation;
  const target = now && targetOf(document, now);
  if (!now || !target) return [`Stale. It was at ${code(`${before.file}:${before.line}`)}`];
  const moved =
    now.file !== before.file || now.line !== before.line
      ? ` (moved from ${code(`${before.file}:${before.line}`)})`
      : '';
  return [
    `[${code(`${now.file}:${now.line}`)}](<${target.toString()}>)${moved}`,
    now.quote && code(now.quote),
  ];
}

/** A fact, and its citation in the trace, lead to where the code stands now. */
export function factLinks(diagnostics: SeedDiagnostics): vscode.DocumentLinkProvider {
  return {
    async provideDocumentLinks(document) {
      const source = sourceOf(document);
      if (!source) return [];
      return (await diagnostics.citationsOf(document)).flatMap(({ item, now }) => {
        if (!now) return [];
        const file = evidenceNode(source, item)?.children.get('file');
        return [item.wording, ...(file ? [file] : [])].map((node) =>
          Object.assign(
            new vscode.DocumentLink(rangeOf(document, headOf(source.text, node)), targetOf(document, now)),
            {
              tooltip: 'Open the cited line',
            },
          ),
        );
      });
    },
  };
}

function targetOf({ uri }: vscode.TextDocument, { file, line }: Evidence): vscode.Uri | undefined {
  const project = projectOf(uri);
  return project && vscode.Uri.joinPath(project, file).with({ fragment: `L${line}` });
}
