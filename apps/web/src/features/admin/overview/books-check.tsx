import { Alert, Button, Card, Flex, Typography } from 'antd';
import { useLazyCheckBooksQuery, type BooksReport } from '../../../api/api.generated';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { useFormats } from '../../../shared/i18n/use-formats';
import { BooksProblemLine } from '../books/books-problem';
import { Detailed } from '../lists/cells';
import { useTexts } from '../texts';
import styles from './overview.module.css';

function Verdict({ report, checkedAtMs }: { report: BooksReport; checkedAtMs: number }) {
  const t = useTexts();
  const time = useFormats().dayAndTime(new Date(checkedAtMs).toISOString());
  return (
    <>
      <Alert
        showIcon
        type={report.balanced ? 'success' : 'error'}
        title={
          <Detailed detail={t('books.checkedAt', { time })}>
            {t(report.balanced ? 'books.balanced' : 'books.unbalanced')}
          </Detailed>
        }
      />
      {!report.balanced && (
        <ul className={styles.rows}>
          {report.problems.map((problem, index) => (
            <li key={index}>
              <BooksProblemLine problem={problem} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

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
    if (data && fulfilledTimeStamp)
      return <Verdict report={data} checkedAtMs={fulfilledTimeStamp} />;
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
