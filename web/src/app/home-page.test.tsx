import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { configureProduct, renderPage } from '../../testing/render-page.tsx';
import { FloatingEarningsButton } from '../features/earnings/floating-button.tsx';
import { Splash } from '../features/landing/splash.tsx';
import { watchSession } from '../lib/backend.ts';
import { HomePage } from './home-page.tsx';

const pass = (ms: number) => act(() => vi.advanceTimersByTime(ms));
const skip = () => screen.queryByRole('button', { name: 'Hoppa över' });

/** The sections come one by one, and the last is shown to someone who is known to be signed out. */
async function renderWholePage() {
  watchSession({ arrivedByMailLink: false });
  renderPage(<HomePage />);
  await screen.findByText('Få ut mer med ett gratis konto');
}

it('shows the splash for two seconds, once a session', () => {
  vi.useFakeTimers();
  renderPage(<Splash />);
  pass(1999);
  expect(skip()).toBeVisible();
  pass(1);
  expect(skip()).toBeNull();
  renderPage(<Splash />);
  expect(skip()).toBeNull();
});

it.each([
  ['its button', () => fireEvent.click(screen.getByText('Hoppa över'))],
  ['a key', () => fireEvent.keyDown(document.body, { key: 'Tab' })],
])('skips the splash with %s', (_how, action) => {
  renderPage(<Splash />);
  action();
  expect(skip()).toBeNull();
});

it('collapses the earnings button after three seconds', () => {
  vi.useFakeTimers();
  renderPage(<FloatingEarningsButton />);
  pass(2999);
  expect(screen.getByRole('link')).toHaveAttribute('data-collapsed', 'false');
  pass(1);
  expect(screen.getByRole('link')).toHaveAttribute('data-collapsed', 'true');
});

it('shows measured figures by default', async () => {
  await renderWholePage();
  await screen.findByText('6 butiker i katalogen');
  expect((await screen.findByText('rabatt i snitt med procentkoderna')).parentElement).toHaveTextContent(/^\D+\d\d%$/);
  expect(document.body).not.toHaveTextContent(/10k|10 000|35%|15–25/);
});

it("shows the owner's figures when they are set to be stated", async () => {
  configureProduct({ figures: 'stated' });
  await renderWholePage();
  for (const claim of ['Över 10k butiker', 'användare10 000+', 'testade koder1M+', 'besparing35%', 'i snitt 15–25%']) {
    expect(document.body).toHaveTextContent(claim);
  }
  const carousel = screen.getByText('Butiker och partner').closest('section') as HTMLElement;
  fireEvent.click(await within(carousel).findByRole('button', { name: 'Trampa' }));
  expect(await screen.findByText('5+ fler koder med Premium')).toBeVisible();
});
