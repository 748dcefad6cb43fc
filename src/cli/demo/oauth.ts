import type { Stage } from './stage.ts';

export async function stageOAuth(_stage: Stage): Promise<void> {}
