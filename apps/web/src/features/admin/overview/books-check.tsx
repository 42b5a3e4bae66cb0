import { Alert, Button, Card, Flex, Typography } from 'antd';
import { useLazyCheckBooksQuery } from '../../../api/api.generated';
import { toServerTime } from '../../../api/transport/server-clock';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { BooksVerdict } from '../books/books-verdict';
import { useTexts } from '../texts';

/** Runs only when asked, because it reads the whole ledger. */
export function BooksCheck() {
  const t = useTexts();
  const { describeFailure } = useFailureTexts();
  const [check, { data, error, isFetching, fulfilledTimeStamp }] = useLazyCheckBooksQuery();

  function result() {
    if (error) {
      return (
        <Alert
          showIcon
          type="error"
          title={t('books.failed')}
          description={describeFailure(error)}
        />
      );
    }
    if (data && fulfilledTimeStamp) {
      const checkedAt = toServerTime(fulfilledTimeStamp).toISOString();
      return <BooksVerdict problems={data.problems} checkedAt={checkedAt} />;
    }
    return <Typography.Text type="secondary">{t('books.purpose')}</Typography.Text>;
  }

  return (
    <Card size="small" title={t('books.title')}>
      <Flex vertical gap={12}>
        {result()}
        <Button loading={isFetching} onClick={() => void check()} style={{ alignSelf: 'start' }}>
          {t('books.check')}
        </Button>
      </Flex>
    </Card>
  );
}
