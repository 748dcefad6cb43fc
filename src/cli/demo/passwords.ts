import type { Stage } from './stage.ts';

export async function stagePasswords(_stage: Stage): Promise<void> {}
