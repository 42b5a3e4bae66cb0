import { Alert, Flex } from 'antd';
import type { BooksReport } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { Detailed } from '../lists/cells';
import { BooksProblemLine } from './books-problem';
import styles from './books.module.css';
import { useTexts } from './texts';

interface BooksVerdictProps extends Pick<BooksReport, 'problems'> {
  checkedAt: string;
  outlook?: string;
}

export function BooksVerdict({ problems, checkedAt, outlook = '' }: BooksVerdictProps) {
  const t = useTexts();
  const last = t('check.last', { time: useFormats().dayAndTime(checkedAt) });
  const isBalanced = problems.length === 0;
  return (
    <Flex vertical gap={12}>
      <Alert
        showIcon
        type={isBalanced ? 'success' : 'error'}
        title={
          <Detailed detail={`${last} ${outlook}`}>
            {t(isBalanced ? 'check.balanced' : 'check.unbalanced')}
          </Detailed>
        }
      />
      {!isBalanced && (
        <ul className={`marked ${styles.problems}`}>
          {problems.map((problem, index) => (
            <li key={index}>
              <BooksProblemLine problem={problem} />
            </li>
          ))}
        </ul>
      )}
    </Flex>
  );
}
