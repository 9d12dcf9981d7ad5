import { QueryClient } from '@tanstack/react-query';

export function createQueryClient(): QueryClient {
  // In the default network mode an offline browser would wait without a word, and never reach a local backend.
  return new QueryClient({
    defaultOptions: {
      queries: { staleTime: 60_000, retry: 1, retryDelay: 500, networkMode: 'always', refetchOnReconnect: true },
      mutations: { networkMode: 'always' },
    },
  });
}
