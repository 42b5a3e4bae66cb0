import { useSearchParams } from 'react-router-dom';

export const MAX_SEARCH_LENGTH = 100;

export function useUrlValue(name: string, { replace }: { replace: boolean }) {
  const [params, setParams] = useSearchParams();

  function set(value: string | undefined): void {
    // The address bar, because `params` lacks a change that has not been rendered yet.
    const next = new URLSearchParams(window.location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace, preventScrollReset: true });
  }

  return [params.get(name) ?? undefined, set] as const;
}

/** One of `choices`, kept in the URL. Anything else there counts as no choice. */
export function useUrlChoice<Choice extends string>(name: string, choices: readonly Choice[]) {
  const [value, set] = useUrlValue(name, { replace: false });
  const choose: (choice: Choice | undefined) => void = set;
  return [choices.find((choice) => choice === value), choose] as const;
}

export function useUrlSearch() {
  const [search, set] = useUrlValue('search', { replace: true });
  return [search?.slice(0, MAX_SEARCH_LENGTH), set] as const;
}
