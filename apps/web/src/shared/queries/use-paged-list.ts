import { useEffect, useState } from 'react';
import { usePagesInfiniteQuery, type Page } from '../../api/pages';

/** A generated endpoint that takes a `cursor` and answers with a page. */
export interface ListEndpoint<Args, Item> {
  name: string;
  Types: { QueryArg: Args; ResultType: Page<Item> };
}

export type PagedItems<Item> = ReturnType<typeof usePagedList<object, Item>>;

/** A list with "load more", all of whose loaded pages follow live changes. */
export function usePagedList<Args extends { cursor?: string }, Item>(
  { name }: ListEndpoint<Args, Item>,
  args: NoInfer<Args>,
) {
  const query = usePagesInfiniteQuery({ name, args });
  const { data, currentData, isError, isFetching, hasNextPage, fetchNextPage } = query;
  const pageCount = currentData?.pages.length ?? 0;

  // RTK Query ignores `fetchNextPage` during a live refetch, so a click waits here for its turn.
  const filters = JSON.stringify(args);
  const [wanted, setWanted] = useState({ filters, pageCount });
  const isLoadingMore = hasNextPage && wanted.filters === filters && wanted.pageCount > pageCount;
  useEffect(() => {
    if (isLoadingMore && !isFetching && !isError) void fetchNextPage();
  }, [isLoadingMore, isFetching, isError, fetchNextPage, pageCount]);

  const pages = (isError ? currentData : data)?.pages as Page<Item>[] | undefined;
  return {
    /** Undefined until the first page has come. */
    items: pages?.flatMap(({ items }) => items),
    /** The items are those of the previous filters, while the new ones load. */
    isOutdated: !currentData,
    error: isError ? query.error : undefined,
    hasMore: hasNextPage,
    isLoadingMore,
    loadMore: () => setWanted({ filters, pageCount: pageCount + 1 }),
    retry: query.refetch,
  };
}
