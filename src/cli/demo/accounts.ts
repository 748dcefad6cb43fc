import type { Stage } from './stage.ts';

export async function stageAccounts(_stage: Stage): Promise<void> {}
