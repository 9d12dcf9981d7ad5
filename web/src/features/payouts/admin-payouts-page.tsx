import type { ReactNode } from 'react';

export default function AdminPayoutsPage(): ReactNode {
  return null;
}
