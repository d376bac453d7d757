import * as vscode from 'vscode';
import { maskSecrets } from '../../evolution/changes/maskSecrets';
import { STOPS } from '../../evolution/gates/failure';
import { ABANDON } from '../../evolution/gates/abandon';
import type { LineageAction } from '../../protocol/lineage';
import { listed, shorten } from '../../text/phrases';
import { Problem } from '../../text/problem';
import { confirm } from '../confirm';
import { saveIfEdited } from '../documents';
import { showBeside, showCitation } from '../showBeside';
import type { LineagePanel } from './LineagePanel';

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
      await evolution.start(path, action.plan, { generation: action.from });
      folder.forgetAgent();
      [panel.path, panel.startingFrom] = [from, null];
      services.run(folder, from);
      return undefined;
    }
    case 'reply': {
      if (action.reply.choice === 'change-model' && !(await services.models.choose())) return undefined;
      const { phase, failure, seed } = await evolution.view(path);
      if (failure !== null && action.reply.choice === ABANDON.id && !(await confirmAbandoning()))
        return undefined;
      if (failure !== null && failure !== STOPS.uncommitted) folder.forgetAgent();
      if (phase !== 'permitting') await saveIfEdited(folder.uriOf(seed));
      const keepSecrets = await askToKeepSecrets(action.reply.text ?? '');
      // A refusal leaves the text in its box.
      if (keepSecrets === undefined)
        throw new Problem('not-confirmed', 'Nothing was sent. Change your reply, or send it again.');
      await evolution.reply(path, { ...action.reply, keepSecrets }, 'panel');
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
      return void vscode.window.showInformationMessage(
        'The brief is on the clipboard. Paste it into your coding agent.',
      );
    case 'open-evidence':
      return showCitation(tab.viewColumn, folder.engine, action.evidence);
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

function confirmAbandoning(): Promise<boolean> {
  const detail = 'Its answers and verdicts are dropped. Seeds that are written stay.';
  return confirm('Abandon this generation?', detail, 'Abandon');
}

/**
 * A reply can end the round and write the seed, so the way back from masking comes before it is sent.
 * Undefined when the user would rather go on typing.
 */
async function askToKeepSecrets(typed: string): Promise<boolean | undefined> {
  const { text, kinds } = maskSecrets(typed);
  if (kinds.length === 0) return false;
  const [mask, keep] = ['Send Masked', 'It Is No Secret'];
  const answer = await vscode.window.showWarningMessage(
    `Your reply holds what looks like a secret (${listed(kinds)}).`,
    {
      modal: true,
      detail: `Replies are committed, and sent to the model. Masked, it reads:\n\n${shorten(text, 400)}`,
    },
    mask,
    keep,
  );
  return answer === undefined ? undefined : answer === keep;
}
