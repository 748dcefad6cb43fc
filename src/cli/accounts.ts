import type { Commands } from './commands.ts';

export function addAccountCommands(_commands: Commands): void {}
