import type { ReactNode } from 'react';

export default function WatchPage(): ReactNode {
  return null;
}
