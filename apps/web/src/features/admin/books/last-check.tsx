import { Alert, Button } from 'antd';
import {
  useGetLastBooksCheckQuery,
  useLazyCheckBooksQuery,
  type LastBooksCheck,
} from '../../../api/api.generated';
import { toFailure } from '../../../api/failure';
import { useShowFailure } from '../../../shared/actions/use-show-failure';
import { useFormats } from '../../../shared/i18n/use-formats';
import { QueryView } from '../../../shared/queries/query-view';
import { Section } from '../../../shared/ui/section';
import { Detailed } from '../lists/cells';
import { BooksVerdict } from './books-verdict';
import { useTexts } from './texts';

function Result({ checkedAt, nextCheckAt, problems }: LastBooksCheck) {
  const t = useTexts();
  const { dayAndTime } = useFormats();
  const next = t('check.next', { time: dayAndTime(nextCheckAt) });
  if (!checkedAt) {
    return (
      <Alert showIcon type="info" title={<Detailed detail={next}>{t('check.none')}</Detailed>} />
    );
  }
  return <BooksVerdict problems={problems} checkedAt={checkedAt} outlook={next} />;
}

export function LastCheck() {
  const t = useTexts();
  const last = useGetLastBooksCheckQuery();
  const [check, { isFetching }] = useLazyCheckBooksQuery();
  const showFailure = useShowFailure({ failureTitle: t('check.failed') });

  async function checkNow() {
    const { error } = await check();
    if (error) showFailure(toFailure(error));
  }

  return (
    <Section
      title={t('check.title')}
      extra={
        <Button loading={isFetching} onClick={() => void checkNow()}>
          {t('check.now')}
        </Button>
      }
    >
      <QueryView query={last}>{(result) => <Result {...result} />}</QueryView>
    </Section>
  );
}
