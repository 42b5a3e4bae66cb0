import { Alert, Button } from 'antd';
import type { ApplicationDetails, SimilarApplication } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from '../texts';

interface SimilarApplicationsProps {
  application: ApplicationDetails;
  onOpen: (id: string) => void;
}

export function SimilarApplications({ application, onOpen }: SimilarApplicationsProps) {
  const t = useTexts();
  const { day } = useFormats();
  const { similar, userId } = application;
  const groups = [
    {
      type: 'warning',
      title: t('review.similar'),
      others: similar.filter((one) => one.userId !== userId),
    },
    {
      type: 'info',
      title: t('review.earlier'),
      others: similar.filter((one) => one.userId === userId),
    },
  ] as const;

  const describe = (other: SimilarApplication) =>
    [
      day(other.createdAt),
      t(`statuses.${other.status}`),
      other.sameIdNumber && t('review.sameIdNumber'),
      other.samePhone && t('review.samePhone'),
    ]
      .filter(Boolean)
      .join(' · ');

  return groups
    .filter(({ others }) => others.length > 0)
    .map(({ others, ...alert }) => (
      <Alert
        key={alert.type}
        {...alert}
        description={
          <ul className="marked">
            {others.map((other) => (
              <li key={other.id}>
                <Button
                  type="link"
                  size="small"
                  style={{ paddingInlineStart: 0 }}
                  onClick={() => onOpen(other.id)}
                >
                  {other.name}
                </Button>
                {describe(other)}
              </li>
            ))}
          </ul>
        }
      />
    ));
}
