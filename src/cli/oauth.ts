import type { Commands } from './commands.ts';

export function addOAuthCommands(_commands: Commands): void {}
