import { afterEach, expect, it, vi } from 'vitest';

async function loadWith(stored: string) {
  localStorage.setItem('language', stored);
  vi.resetModules();
  return (await import('./language.ts')).useLanguage.getState();
}

afterEach(() => localStorage.clear());

it.each([
  ['en', 'en'],
  ['de', 'sv'],
])('starts from a stored %s in %s', async (stored, language) => {
  expect((await loadWith(stored)).language).toBe(language);
});

it('saves a switch and reloads after 150 ms, ignoring the current language and a second click', async () => {
  const { switchTo } = await loadWith('sv');
  const reload = vi.fn();
  vi.stubGlobal('location', { reload });
  vi.useFakeTimers();

  switchTo('sv');
  expect(vi.getTimerCount()).toBe(0);
  switchTo('en');
  switchTo('en');
  vi.advanceTimersByTime(149);
  expect(reload).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(reload).toHaveBeenCalledOnce();
  expect(localStorage.getItem('language')).toBe('en');
});
