import type { Command } from './command';

export const interviewCommands: Record<string, Command> = {};
