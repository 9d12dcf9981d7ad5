import type { ReactNode } from 'react';

export default function AnalyticsPage(): ReactNode {
  return null;
}
