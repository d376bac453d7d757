import type { Command } from './command';

export const evolutionCommands: Record<string, Command> = {};
