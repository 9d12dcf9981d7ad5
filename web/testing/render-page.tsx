import { PRODUCT, type ProductConfig } from '@sparven/shared/domain/product-config';
import { render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { onTestFinished } from 'vitest';
import { Providers } from '../src/app/providers.tsx';

export function renderPage(page: ReactNode): ReturnType<typeof render> {
  return render(
    <Providers>
      <MemoryRouter>{page}</MemoryRouter>
    </Providers>,
  );
}

/** Changes the owner's configuration for one test. */
export function configureProduct(change: Partial<ProductConfig>): void {
  const before = { ...PRODUCT };
  Object.assign(PRODUCT, change);
  onTestFinished(() => void Object.assign(PRODUCT, before));
}
