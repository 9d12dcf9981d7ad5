import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { toast } from 'sonner';
import { afterEach, inject, vi } from 'vitest';

vi.stubEnv('VITE_API_URL', inject('apiUrl'));
configure({ asyncUtilTimeout: 15_000 });

// jsdom has no media queries, which the toast area asks about.
vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));

afterEach(() => {
  toast.dismiss();
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  sessionStorage.clear();
});
