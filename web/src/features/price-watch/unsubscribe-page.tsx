import type { ReactNode } from 'react';

export default function UnsubscribePage(): ReactNode {
  return null;
}
