// As much of the editor's API as choosing a model needs, with a scripted user at its prompts.

class EventEmitter {
  private readonly listeners = new Set<(value: unknown) => void>();
  event = (listener) => {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  };
  fire = (value?: unknown) => this.listeners.forEach((listener) => listener(value));
  dispose() {}
}
const neverFires = new EventEmitter().event;

class Part {
  constructor(readonly value: any) {}
}

/** The user's answers, in order: the start of a row's label, a text, a button, or undefined for Escape. */
export const user = {
  answers: [] as (string | undefined)[],
  /** Each prompt, with all that it showed. */
  seen: [] as string[],
  settings: {} as Record<string, unknown>,
};

function answer(...shown: unknown[]) {
  user.seen.push(shown.filter(Boolean).join(' | '));
  if (user.answers.length === 0) throw new Error(`The user did not expect: ${user.seen.at(-1)}`);
  return user.answers.shift();
}

function pick(items: any[], placeHolder: string) {
  const labelOf = (item): string => item.label ?? item;
  const wanted = answer(placeHolder, ...items.map(labelOf));
  const item = items.find((each) => wanted !== undefined && labelOf(each).startsWith(wanted));
  if (wanted !== undefined && !item) throw new Error(`No "${wanted}" in: ${user.seen.at(-1)}`);
  return item;
}

function createQuickPick() {
  const [accepted, hidden] = [new EventEmitter(), new EventEmitter()];
  const picker: any = { activeItems: [], onDidAccept: accepted.event, onDidHide: hidden.event };
  const show = () =>
    setTimeout(() => {
      picker.selectedItems = [pick(picker.items, picker.placeholder)];
      accepted.fire();
      hidden.fire();
    });
  return Object.assign(picker, { show, hide: hidden.fire, dispose() {} });
}

export const fakeEditor = {
  EventEmitter,
  LanguageModelTextPart: class extends Part {},
  LanguageModelPromptTsxPart: class extends Part {},
  CancellationTokenSource: class {
    cancel() {}
    dispose() {}
  },
  ProgressLocation: {},
  QuickPickItemKind: {},
  commands: { registerCommand: () => ({ dispose() {} }) },
  workspace: {
    isTrusted: true,
    workspaceFolders: [],
    getConfiguration: () => ({ get: (name: string) => user.settings[name] }),
    onDidGrantWorkspaceTrust: neverFires,
    onDidChangeConfiguration: neverFires,
  },
  lm: {
    tools: [] as object[],
    invokeTool: async (): Promise<object> => ({ content: [] }),
    selectChatModels: async (): Promise<object[]> => [],
    onDidChangeChatModels: neverFires,
  },
  window: {
    createQuickPick,
    onDidChangeWindowState: neverFires,
    withProgress: (_, work) => work({}, { onCancellationRequested: neverFires }),
    showQuickPick: async (items, { placeHolder }) => pick(items, placeHolder),
    showInputBox: async ({ prompt, placeHolder }) => answer(prompt, placeHolder),
    showWarningMessage: async (text, { detail }, ...buttons) => pick(buttons, `${text} ${detail}`),
    showInformationMessage: (text: string) => void user.seen.push(text),
    showErrorMessage: (text: string) => void user.seen.push(text),
  },
};

/** What the editor keeps for the extension between windows. */
export function fakeContext(state?: unknown): any {
  const kept = new Map();
  return {
    subscriptions: [],
    globalState: { get: () => state, update: (_, next) => (state = next) },
    secrets: {
      get: (name) => kept.get(name),
      store: (name, key) => kept.set(name, key),
      delete: (name) => kept.delete(name),
    },
  };
}
