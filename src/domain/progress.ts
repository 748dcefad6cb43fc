/** Shows how far a long job has come. */
export interface Progress {
  /** Begins a stage. Without a total, only the count is shown. */
  stage(label: string, unit: string, total?: number): void;
  advance(amount: number): void;
}

export const noProgress: Progress = { stage: () => undefined, advance: () => undefined };
