import type { Stage } from './stage.ts';

export async function stageMining(_stage: Stage): Promise<void> {}
