import type { Stage } from './stage.ts';

export async function stageRepos(_stage: Stage): Promise<void> {}
