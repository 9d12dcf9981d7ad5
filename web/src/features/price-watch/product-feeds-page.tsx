import type { ReactNode } from 'react';

export default function ProductFeedsPage(): ReactNode {
  return null;
}
