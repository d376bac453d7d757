/** For notifications, which turn `[label](command:...)` into a link and have no way to escape one. */
export function plainMessage(text: string): string {
  return text.replaceAll('](', '] (');
}

/** For quick picks, CodeLenses and the status bar, which turn `$(name)` into an icon. */
export function plainLabel(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}
