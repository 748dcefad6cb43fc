import type { Commands } from './commands.ts';

export function addPasswordCommands(_commands: Commands): void {}
