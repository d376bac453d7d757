import { posix } from 'node:path';
import * as vscode from 'vscode';
import { checkSeed } from '../../seed/checkSeed';
import type { Fix, Span } from '../../seed/diagnostic';
import type { SeedSource } from '../../seed/items';
import type { SeedReading } from '../../seed/readSeed';
import { Problem } from '../../text/problem';

export const SEED_FILES = '**/.ouroboros/seeds/*.{yaml,yml}';
/** Providers are asked about any YAML file, and answer only for seeds. */
export const MAYBE_SEED: vscode.DocumentSelector = [{ language: 'yaml' }, { pattern: SEED_FILES }];

const IN_SEEDS_FOLDER = /\/\.ouroboros\/seeds\/[^/]+\.ya?ml$/;

/** A file in a seeds folder, or any YAML with the keys of a seed. The old side of a diff is not one. */
export function isSeed(document: vscode.TextDocument): boolean {
  if (!['file', 'untitled'].includes(document.uri.scheme)) return false;
  if (IN_SEEDS_FOLDER.test(document.uri.path)) return true;
  if (document.languageId !== 'yaml') return false;
  const text = document.getText();
  return /^goal:/m.test(text) && /^ontology_schema:/m.test(text);
}

const readings = new WeakMap<vscode.TextDocument, SeedReading & { text: string; version: number }>();

/** One check for each version of a document, however many providers ask. */
export function readingOf(document: vscode.TextDocument): SeedReading & { text: string } {
  const known = readings.get(document);
  if (known?.version === document.version) return known;
  const text = document.getText();
  const reading = { ...checkSeed(text), text, version: document.version };
  readings.set(document, reading);
  return reading;
}

/** Undefined for any other file, and for a seed with errors. */
export function sourceOf(document: vscode.TextDocument): SeedSource | undefined {
  if (!isSeed(document)) return undefined;
  const { text, seed, root } = readingOf(document);
  return seed && root && { text, seed, root };
}

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function editOf(document: vscode.TextDocument, edits: Fix['edits']): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  for (const { text, ...span } of edits) edit.replace(document.uri, rangeOf(document, span), text);
  return edit;
}

/** The folder that a seed's paths start from. A project inside a monorepo may have its own `.ouroboros`. */
export function projectOf(seed: vscode.Uri): vscode.Uri | undefined {
  const folder = vscode.workspace.getWorkspaceFolder(seed);
  if (!IN_SEEDS_FOLDER.test(seed.path)) return (folder ?? vscode.workspace.workspaceFolders?.[0])?.uri;
  const owner = seed.with({ path: posix.join(seed.path, '../../..') });
  // A seed of a project that is not open must not run in, or be judged by, the one that is.
  return vscode.workspace.getWorkspaceFolder(owner) && owner;
}

export function requireProject(seed: vscode.Uri): vscode.Uri {
  const project = projectOf(seed);
  if (!project) throw new Problem('no-folder', "Open the folder of this seed's project first.");
  return project;
}
