import type { Command } from './command';

export const seedCommands: Record<string, Command> = {};
