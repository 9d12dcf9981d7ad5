import markUrl from '@sparven/shared/brand/mark.svg';
import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function Logo(): ReactNode {
  return (
    <Link to="/" className="font-display inline-flex shrink-0 items-center gap-2.5 rounded-md text-2xl">
      <img src={markUrl} alt="" width={38} height={38} />
      {PRODUCT.name}
    </Link>
  );
}
