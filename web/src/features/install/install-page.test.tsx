import { PRODUCT } from '@sparven/shared/domain/product-config';
import { fireEvent, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { configureProduct, renderPage } from '../../../testing/render-page.tsx';
import InstallPage from './install-page.tsx';

const WEBKIT = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko)';
const AGENTS = {
  Chrome: `${WEBKIT} Chrome/140.0.0.0 Safari/537.36`,
  Edge: `${WEBKIT} Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0`,
  Safari: `${WEBKIT} Version/18.4 Safari/605.1.15`,
  Firefox: 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
};

function openIn(userAgent: string): void {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent);
  renderPage(<InstallPage />);
}

it.each(Object.entries(AGENTS))('recognises %s, and shows how to load its build', (browser, userAgent) => {
  openIn(userAgent);
  expect(screen.getByText(`Det ser ut som att du använder ${browser}.`)).toBeVisible();
  expect(screen.getByText(`extension/.output/sparven-*-${browser.toLowerCase()}.zip`)).toBeVisible();
  expect(screen.getAllByRole('list').map(({ children }) => children.length)).toEqual([3, 5]);
});

it('links to the store of a browser that has one configured', () => {
  configureProduct({ storeUrls: { ...PRODUCT.storeUrls, firefox: 'https://addons.example/sparven' } });
  openIn(AGENTS.Firefox);
  expect(screen.getByRole('link', { name: /Lägg till i Firefox/ })).toHaveAttribute(
    'href',
    'https://addons.example/sparven',
  );
  expect(screen.queryByText('Bygg tillägget')).toBeNull();

  fireEvent.click(screen.getByRole('button', { name: 'Edge' }));
  expect(screen.getByText('Bygg tillägget')).toBeVisible();
});
