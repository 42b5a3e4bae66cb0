import type { ThunkAction, UnknownAction } from '@reduxjs/toolkit';
import { QueryStatus } from '@reduxjs/toolkit/query';
import { useEffect, useState } from 'react';
import { shallowEqual } from 'react-redux';
import { useAppDispatch, useAppSelector, type AppState } from '../../api/store';

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export interface ListEndpoint<Args, Item> {
  initiate: (
    args: Args,
    options?: { subscribe: boolean; forceRefetch: boolean },
  ) => ThunkAction<{ unsubscribe: () => void }, AppState, unknown, UnknownAction>;
  select: (
    args: Args,
  ) => (state: AppState) => { status: QueryStatus; data?: Page<Item>; error?: unknown };
}

export interface PagedItems<Item> {
  /** Undefined until the first page has come. */
  items: Item[] | undefined;
  error: unknown;
  hasMore: boolean;
  isLoadingMore: boolean;
  /** The items are those of the filters before, while the new ones load. */
  isOutdated: boolean;
  loadMore: () => void;
  retry: () => void;
}

/** Each page starts at the cursor that the page before it gives now, so no row is skipped. */
function selectChain<Args, Item>(
  state: AppState,
  endpoint: ListEndpoint<Args, Item>,
  args: Args,
  pageCount: number,
) {
  const chain = [];
  let cursor: string | null | undefined;
  do {
    const { status, data, error } = endpoint.select({ ...args, cursor })(state);
    chain.push({ cursor, status, data, error });
    cursor = data?.nextCursor;
  } while (cursor && chain.length < pageCount);
  return chain;
}

const sameChain = (a: object[], b: object[]): boolean =>
  a.length === b.length && a.every((link, index) => shallowEqual(link, b[index]));

/** A list with "load more", all of whose loaded pages follow live changes. */
export function usePagedList<Args extends { cursor?: string }, Item>(
  endpoint: ListEndpoint<Args, Item>,
  args: NoInfer<Args>,
): PagedItems<Item> {
  const dispatch = useAppDispatch();
  const filters = JSON.stringify(args);
  const [wanted, setWanted] = useState({ filters, pageCount: 1 });
  const pageCount = wanted.filters === filters ? wanted.pageCount : 1;
  const chain = useAppSelector((state) => selectChain(state, endpoint, args, pageCount), sameChain);

  const pageArgs = JSON.stringify(chain.map(({ cursor }) => ({ ...args, cursor })));
  useEffect(() => {
    const queries = (JSON.parse(pageArgs) as Args[]).map((page) =>
      dispatch(endpoint.initiate(page)),
    );
    return () => queries.forEach((query) => query.unsubscribe());
  }, [dispatch, endpoint, pageArgs]);

  // The list on screen is replaced only by a whole one, so rows neither flicker nor repeat.
  const [shown, setShown] = useState<{ filters: string; pages: Page<Item>[] }>();
  const pages = chain.flatMap(({ data }) => data ?? []);
  const isWhole = chain.every(({ status }) => status === QueryStatus.fulfilled);
  if (isWhole && !(shown?.filters === filters && shallowEqual(shown.pages, pages))) {
    setShown({ filters, pages });
  }

  const failed = chain.filter(({ status }) => status === QueryStatus.rejected);
  const hasMore = Boolean(shown?.pages.at(-1)?.nextCursor);
  const shownCount = shown?.pages.length ?? 0;
  const isOutdated = shown?.filters !== filters;
  return {
    items: isOutdated && failed.length > 0 ? undefined : shown?.pages.flatMap(({ items }) => items),
    error: failed[0]?.error,
    hasMore,
    isOutdated,
    isLoadingMore: hasMore && pageCount > shownCount && failed.length === 0,
    loadMore: () => setWanted({ filters, pageCount: shownCount + 1 }),
    retry() {
      for (const { cursor } of failed) {
        dispatch(endpoint.initiate({ ...args, cursor }, { subscribe: false, forceRefetch: true }));
      }
    },
  };
}
