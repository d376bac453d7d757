import * as vscode from 'vscode';
import type { Interviewer } from '../../interviewers/port';
import { isEnglish } from '../../language/isEnglish';
import type { ChatModel } from '../../llm/chatModel';
import type { InterviewersState } from '../../protocol/interviewers';
import { Problem } from '../../text/problem';
import { registerCommand, reportingFailure } from '../commands';
import { plainMessage } from '../plainText';
import { setting } from '../settings';
import { Choices, type ModelChoice } from './Choices';
import { dataTools, searchWith } from './editorTools';
import { ModelKeeper } from './ModelKeeper';
import { Offering } from './Offering';
import { idOf } from './offers';

export interface Models {
  /** Null for the built-in interviewer. */
  name(): string | null;
  /** Undefined for the built-in interviewer. */
  interviewer(): Promise<Interviewer | undefined>;
  /** The chosen model itself, for `askFor`. Undefined for the built-in interviewer. */
  chatModel(): Promise<ChatModel | undefined>;
  /** Lets the user pick among everything. False when they cancel. */
  choose(): Promise<boolean>;
  /** What the idea box shows, for the idea as typed so far. */
  interviewers(idea: string): InterviewersState;
  /** Takes one of the idea box's offers. An agent is started, and its failure is thrown, but the choice stands. */
  chooseOffer(id: string): Promise<void>;
  /** The choice or the offers have changed. */
  onDidChange: vscode.Event<void>;
  /** The user has made a choice, which the open interviews are to take up. */
  onDidChoose: vscode.Event<void>;
}

export function registerModels(context: vscode.ExtensionContext, output: vscode.LogOutputChannel): Models {
  const changed = new vscode.EventEmitter<void>();
  const chosen = new vscode.EventEmitter<void>();
  const log = (entry: string) => {
    if (setting('model.logRequests')) output.info(entry);
  };
  const choices = new Choices(context);
  const keeper = new ModelKeeper(choices, log);
  const offering = new Offering(() => changed.fire());

  async function use(choice: ModelChoice): Promise<void> {
    await choices.choose(choice);
    keeper.dispose();
    changed.fire();
    chosen.fire();
  }

  async function chooseAmongAll(): Promise<boolean> {
    const choice = await (await import('./chooseModel')).chooseModel(choices, log);
    if (!choice) return false;
    await use(choice);
    const name = choice.kind === 'built-in' ? 'the built-in checklist' : choice.name;
    void vscode.window.showInformationMessage(
      plainMessage(`New interviews, and those open in this window, now use ${name}.`),
    );
    return true;
  }
  const choose = async () => (await reportingFailure(chooseAmongAll)) ?? false;

  context.subscriptions.push(changed, chosen, keeper, offering);
  registerCommand(context, 'ouroboros.chooseModel', choose);
  registerCommand(context, 'ouroboros.chooseTools', async () =>
    (await import('./chooseTools')).chooseTools(choices),
  );
  return {
    name() {
      const { model } = choices.current;
      return model.kind === 'built-in' ? null : model.name;
    },
    async interviewer() {
      const model = await keeper.current();
      if (!model) return undefined;
      const { modelInterviewer } = await import('../../interviewers/model/modelInterviewer');
      const { search, dataTools: names } = choices.current;
      return modelInterviewer(model, {
        search:
          search === 'none' ? undefined : search === 'endpoint' ? model.search : searchWith(search.tool, log),
        data: dataTools(names, log),
      });
    },
    chatModel: () => keeper.current(),
    choose,
    interviewers(idea) {
      const stored = choices.current;
      return {
        offers: offering.offers(stored).map(({ offer }) => offer),
        chosen: stored.hasChosen ? idOf(stored.model) : null,
        ideaNeedsModel: stored.model.kind === 'built-in' && idea.trim() !== '' && !isEnglish(idea),
      };
    },
    async chooseOffer(id) {
      const found = offering.offers(choices.current).find(({ offer }) => offer.id === id);
      if (!found) throw new Problem('not-offered', 'That interviewer is no longer on offer. Choose another.');
      if (found.offer.obstacle) throw new Problem('not-offered', found.offer.obstacle);
      await use(found.choice);
      await (await keeper.current())?.warmUp?.(new AbortController().signal);
    },
    onDidChange: changed.event,
    onDidChoose: chosen.event,
  };
}
