// Searches, filters and page numbers stand in the address, so that a view can be shared and returned to.
import { useSearchParams } from 'react-router-dom';
import { useDebounced } from '../../../lib/use-debounced.ts';

export const MAX_QUERY_LENGTH = 100;

/** A new search or filter starts from the first page. */
export function useParameter(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string): void {
    // The router's own copy lags behind when two changes come in quick succession.
    const next = new URLSearchParams(location.search);
    next.delete('page');
    if (value) next.set(name, value);
    else next.delete(name);
    const turnsPage = name === 'page';
    setParams(next, { replace: !turnsPage, preventScrollReset: !turnsPage });
  }
  return [params.get(name) ?? '', set];
}

/** The first choice is the default. */
export function useChoice<Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): [Choice, (choice: string) => void] {
  const [value, set] = useParameter(name);
  return [
    choices.find((choice) => choice === value) ?? choices[0],
    (choice) => set(choice === choices[0] ? '' : choice),
  ];
}

export function useSearchText(): string {
  const [typed] = useParameter('q');
  return useDebounced(typed.trim().slice(0, MAX_QUERY_LENGTH));
}
