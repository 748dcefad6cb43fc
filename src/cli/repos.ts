import type { Commands } from './commands.ts';

export function addRepoCommands(_commands: Commands): void {}
