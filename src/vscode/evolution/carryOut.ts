import * as vscode from 'vscode';
import { STOPS } from '../../evolution/gates/failure';
import { Problem } from '../../text/problem';
import { locationOf, showBeside } from '../showBeside';
import type { LineagePanel } from './LineagePanel';
import type { LineageAction } from './messages';

/** Does what the page asks for. What it throws is shown there. */
export async function carryOut(action: LineageAction, panel: LineagePanel): Promise<unknown> {
  const { folder, path, tab, services } = panel;
  const { evolution } = folder;
  const seedOf = async (number: number) => {
    const seed = (await evolution.view(path)).generations[number - 1]?.path;
    if (seed === undefined)
      throw new Problem('no-such-generation', `The lineage no longer has a generation ${number}.`);
    return seed;
  };

  switch (action.type) {
    case 'offer':
      return (panel.startingFrom = action.from);
    case 'start': {
      const from = await seedOf(action.from);
      await saveIfEdited(folder.uriOf(from));
      await evolution.start(from, action.plan, { branch: true });
      folder.forgetAgent();
      [panel.path, panel.startingFrom] = [from, null];
      services.run(folder, from);
      return undefined;
    }
    case 'reply': {
      if (action.reply.choice === 'change-model' && !(await services.models.choose())) return undefined;
      const { phase, failure, seed } = await evolution.view(path);
      if (failure !== null && failure !== STOPS.uncommitted) folder.forgetAgent();
      if (phase !== 'permitting') await saveIfEdited(folder.uriOf(seed));
      await evolution.reply(path, action.reply, 'panel');
      services.run(folder, path);
      return undefined;
    }
    case 'resume':
      services.run(folder, path);
      return undefined;
    case 'stop':
      return evolution.stop(path);
    case 'abandon':
      return (await confirmAbandoning()) && evolution.abandon(path);
    case 'review':
      return evolution.reviewLaterally(path);
    case 'copy-brief':
      await vscode.env.clipboard.writeText(await evolution.brief(path));
      return void vscode.window.showInformationMessage('The brief is on the clipboard, with what failed.');
    case 'keep-draft':
      return services.drafts.keep(panel.draftKey, action.field, action.text);
    case 'open-evidence': {
      const { uri, range } = await locationOf(folder.engine, action.evidence);
      return showBeside(tab.viewColumn, uri, { selection: range });
    }
    case 'open':
      return showBeside(tab.viewColumn, folder.uriOf(await seedOf(action.generation)), {});
    case 'compare': {
      const files = await Promise.all(
        [action.older, action.newer].map(async (number) => folder.uriOf(await seedOf(number))),
      );
      return vscode.commands.executeCommand(
        'vscode.diff',
        ...files,
        `Generation ${action.older} ↔ ${action.newer}`,
      );
    }
    case 'show-branch':
      panel.startingFrom = null;
      return (panel.path = (await evolution.view(path)).branches[action.index]?.path ?? path);
    case 'use-seed':
      return void vscode.commands.executeCommand(
        `ouroboros.${action.how}`,
        folder.uriOf((await evolution.view(path)).seed),
      );
    case 'choose-model':
      return services.models.choose();
    case 'refresh':
      return undefined;
  }
}

/** A generation reads its seed from disk, and must not pass over an edit that is still in the editor. */
async function saveIfEdited(seed: vscode.Uri): Promise<void> {
  const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === seed.toString());
  if (document?.isDirty && !(await document.save()))
    throw new Problem(
      'not-saved',
      'The seed has edits that could not be saved. Save or revert it, then try again.',
    );
}

async function confirmAbandoning(): Promise<boolean> {
  const detail = 'Its answers and verdicts are dropped. Seeds that are written stay.';
  return (
    (await vscode.window.showWarningMessage(
      'Abandon this generation?',
      { modal: true, detail },
      'Abandon',
    )) === 'Abandon'
  );
}
