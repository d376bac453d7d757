// What the editor gives a webview: its default themes' colours, and a few base styles.

/** Dark Modern, Light Modern and High Contrast. Null where a theme leaves the colour unset. */
const COLOURS: Record<string, [dark: string | null, light: string | null, contrast: string | null]> = {
  foreground: ['#cccccc', '#3b3b3b', '#ffffff'],
  descriptionForeground: ['#9d9d9d', '#3b3b3b', '#ffffffb3'],
  errorForeground: ['#f85149', '#f85149', '#f48771'],
  focusBorder: ['#0078d4', '#005fb8', '#f38518'],
  contrastBorder: [null, null, '#6fc3df'],
  contrastActiveBorder: [null, null, '#f38518'],
  'editor-background': ['#1f1f1f', '#ffffff', '#000000'],
  'sideBar-background': ['#181818', '#f8f8f8', '#000000'],
  'textLink-foreground': ['#4daafc', '#005fb8', '#21a6ff'],
  'textPreformat-foreground': ['#d0d0d0', '#3b3b3b', '#000000'],
  'textPreformat-background': ['#3c3c3c', '#0000001f', '#ffffff'],
  'button-background': ['#0078d4', '#005fb8', null],
  'button-foreground': ['#ffffff', '#ffffff', '#ffffff'],
  'button-border': ['#ffffff12', '#0000001a', '#6fc3df'],
  'button-hoverBackground': ['#026ec1', '#0258a8', null],
  'button-secondaryBackground': ['#00000000', '#e5e5e5', null],
  'button-secondaryForeground': ['#cccccc', '#3b3b3b', '#ffffff'],
  'button-secondaryHoverBackground': ['#2b2b2b', '#cccccc', null],
  'dropdown-background': ['#313131', '#ffffff', '#000000'],
  'dropdown-border': ['#3c3c3c', '#cecece', '#6fc3df'],
  'input-background': ['#313131', '#ffffff', '#000000'],
  'input-foreground': ['#cccccc', '#3b3b3b', '#ffffff'],
  'input-placeholderForeground': ['#989898', '#767676', '#ffffffb3'],
  'inputValidation-errorBorder': ['#be1100', '#be1100', '#6fc3df'],
  'list-activeSelectionBackground': ['#04395e', '#e8e8e8', null],
  'list-activeSelectionForeground': ['#ffffff', '#000000', null],
  'toolbar-hoverBackground': ['#5a5d5e50', '#b8b8b850', null],
  'progressBar-background': ['#0078d4', '#005fb8', '#6fc3df'],
  'editorInfo-foreground': ['#59a4f9', '#0063d3', '#59a4f9'],
  'editorWarning-foreground': ['#cca700', '#bf8803', '#ffd370'],
  'charts-blue': ['#59a4f9', '#0063d3', '#59a4f9'],
  'charts-green': ['#89d185', '#388a34', '#89d185'],
  'charts-red': ['#f14c4c', '#e51400', '#f48771'],
};

const FONTS = {
  'font-family': 'system-ui, "Ubuntu", "Droid Sans", sans-serif',
  'font-size': '13px',
  'editor-font-family': '"Droid Sans Mono", monospace',
};

function theme(kind: string, column: number) {
  const colours = Object.entries(COLOURS).flatMap(([name, row]) =>
    row[column] ? [[name, row[column]]] : [],
  );
  return { kind, variables: { ...FONTS, ...Object.fromEntries(colours) } as Record<string, string> };
}

export const THEMES = {
  dark: theme('vscode-dark', 0),
  light: theme('vscode-light', 1),
  contrast: theme('vscode-high-contrast', 2),
};
export type Theme = keyof typeof THEMES;

export const EDITOR_STYLES = `@layer editor {
  body { margin: 0; padding: 0 20px; font: var(--vscode-font-size) var(--vscode-font-family); }
  a { color: var(--vscode-textLink-foreground); }
  code { color: var(--vscode-textPreformat-foreground); background: var(--vscode-textPreformat-background); }
}`;
