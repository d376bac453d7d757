import type { Command } from './command';

export const mcpCommands: Record<string, Command> = {};
