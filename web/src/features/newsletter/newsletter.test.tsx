import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { configureProduct, renderPage } from '../../../testing/render-page.tsx';
import { i18n } from '../../lib/define-texts.ts';
import NewsletterDialog from './newsletter-dialog.tsx';
import { NewsletterPopup } from './newsletter-popup.tsx';

const pass = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

async function popupAfter(ms: number): Promise<HTMLElement | null> {
  await pass(ms);
  await act(() => vi.dynamicImportSettled());
  return screen.queryByRole('dialog');
}

function subscribe(value: string): void {
  fireEvent.change(screen.getByLabelText('E-postadress'), { target: { value } });
  fireEvent.click(screen.getByRole('button', { name: 'Prenumerera' }));
}

it('opens after 30 seconds, once a session', async () => {
  vi.useFakeTimers();
  const { unmount } = renderPage(<NewsletterPopup />);
  expect(await popupAfter(29_999)).toBeNull();
  expect(await popupAfter(1)).toBeVisible();
  fireEvent.click(screen.getByRole('button', { name: 'Nej tack' }));
  expect(await popupAfter(0)).toBeNull();

  unmount();
  renderPage(<NewsletterPopup />);
  expect(await popupAfter(60_000)).toBeNull();
});

it('can be turned off', async () => {
  vi.useFakeTimers();
  configureProduct({ newsletter: false });
  renderPage(<NewsletterPopup />);
  expect(await popupAfter(60_000)).toBeNull();
});

it.each(['', 'example.test'])('refuses the address %j', async (address) => {
  renderPage(<NewsletterDialog onClose={vi.fn()} />);
  subscribe(address);
  expect((await screen.findByText('Vänligen ange en giltig e-postadress')).closest('li')).toHaveAttribute(
    'data-type',
    'error',
  );
});

it('is busy for a second, then thanks and closes, without a request', async () => {
  vi.useFakeTimers();
  const requests = vi.spyOn(globalThis, 'fetch');
  const close = vi.fn();
  renderPage(<NewsletterDialog onClose={close} />);
  subscribe('reader@example.test');
  await pass(999);
  expect(screen.getByRole('button', { name: '...' })).toBeDisabled();
  expect(close).not.toHaveBeenCalled();

  await pass(50);
  expect(screen.getByText('Tack för din prenumeration!').parentElement).toHaveTextContent('reader@example.test');
  expect(close).toHaveBeenCalledOnce();
  expect(requests).not.toHaveBeenCalled();
});

it('refuses and thanks in English', async () => {
  await i18n.changeLanguage('en');
  onTestFinished(() => void i18n.changeLanguage('sv'));
  renderPage(<NewsletterDialog onClose={vi.fn()} />);
  for (const [value, message] of [
    ['example.test', 'Please enter a valid email address'],
    ['reader@example.test', 'Thank you for subscribing!'],
  ] as const) {
    fireEvent.change(screen.getByLabelText('E-mail address'), { target: { value } });
    fireEvent.click(screen.getByRole('button', { name: 'Subscribe' }));
    expect(await screen.findByText(message)).toBeInTheDocument();
  }
});
