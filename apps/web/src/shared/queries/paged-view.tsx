import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useSharedTexts } from '../texts';
import { LoadFailure, Loading } from './query-states';
import type { PagedItems } from './use-paged-list';

interface PagedViewProps<Item> {
  list: PagedItems<Item>;
  empty: ReactNode;
  failureTitle?: string;
  children: (items: Item[]) => ReactNode;
}

export function PagedView<Item>({ list, empty, failureTitle, children }: PagedViewProps<Item>) {
  const t = useSharedTexts();
  const { items, error, isOutdated } = list;
  const failure = error !== undefined && (
    <LoadFailure error={error} onRetry={list.retry} title={failureTitle} />
  );
  if (!items || (isOutdated && items.length === 0)) return failure || <Loading />;

  return (
    <Flex vertical gap={16} aria-busy={isOutdated} style={{ opacity: isOutdated ? 0.6 : 1 }}>
      {items.length === 0 ? empty : children(items)}
      {failure}
      {list.hasMore && !failure && !isOutdated && (
        <Button
          onClick={list.loadMore}
          loading={list.isLoadingMore}
          style={{ alignSelf: 'center' }}
        >
          {t('loadMore')}
        </Button>
      )}
    </Flex>
  );
}
