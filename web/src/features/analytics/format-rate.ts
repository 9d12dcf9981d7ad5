import { successRate, type Counts } from '@sparven/shared/domain/analytics';

export function formatRate(counts: Counts): string {
  return `${successRate(counts).toFixed(1)}%`;
}
