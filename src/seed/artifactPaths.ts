const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)/i;

const partsOf = (path: string) => path.split('/').filter((part) => part !== '' && part !== '.');

/** An artifact must name the same file inside the workspace on every system. */
const RULES: [breaks: (path: string) => boolean, cause: string][] = [
  [(path) => /^none$/i.test(path), 'is not a path. Leave the list empty instead'],
  [(path) => /\p{Cc}/u.test(path), 'holds a control character. Remove it'],
  [(path) => path.includes('\\'), 'holds a backslash. Separate folders with "/"'],
  [(path) => path.includes(','), 'holds a comma. Give each path as an item of a list'],
  [
    (path) => /^\/|^[a-z]:/i.test(path) || partsOf(path).includes('..'),
    'leads outside the workspace. Give a path from its root, with no ".."',
  ],
  [(path) => partsOf(path).length === 0, 'is the workspace itself. Name a file or folder in it'],
  [
    (path) => /[<>:"|?*]/.test(path),
    'holds one of < > : " | ? *, which Windows forbids. Name one exact path',
  ],
  [(path) => partsOf(path).some((part) => /[. ]$/.test(part)), 'has a part that ends in a dot or a space'],
  [(path) => partsOf(path).some((part) => DEVICE.test(part)), 'uses a name that Windows keeps for a device'],
  [(path) => new TextEncoder().encode(partsOf(path).join('/')).length > 255, 'is longer than 255 bytes'],
  [(path) => /\s/.test(path) && !path.includes('/'), 'reads like prose. If it is a path, start it with "./"'],
];

/** Why a path cannot be an expected artifact, as the rest of a sentence about it. */
export function artifactFault(path: string): string | undefined {
  return RULES.find(([breaks]) => breaks(path))?.[1];
}
