import type { Command } from './command';

export const workspaceCommands: Record<string, Command> = {};
