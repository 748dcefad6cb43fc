import type { Commands } from './commands.ts';

export function addMiningCommands(_commands: Commands): void {}
