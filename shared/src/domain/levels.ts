export interface LevelStep {
  level: number;
  points_required: number;
}

/** How far the points have come from this level to the next, in percent. 100 at the last level. */
export function levelProgress(points: number, current: LevelStep, next: LevelStep | undefined): number {
  if (!next) return 100;
  const percent = (100 * (points - current.points_required)) / (next.points_required - current.points_required);
  return Math.min(100, Math.max(0, percent));
}
