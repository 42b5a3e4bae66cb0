import { Checkbox, Form } from 'antd';
import { useFailureTexts } from '../../../shared/failures/use-failure-texts';
import { useFormats } from '../../../shared/i18n/use-formats';
import { choiceIssues } from '../order/order-issues';
import {
  canFollow,
  typeOf,
  type DocumentValues,
  type ItemValues,
  type OrderProps,
} from '../order/order-values';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';
import { OptionFields } from './option-fields';

interface FollowUpFieldsProps extends OrderProps {
  document: DocumentValues;
  index: number;
  onChange: (followUps: ItemValues[]) => void;
}

/** The follow-ups that apply to a document, and any that it has though they no longer do. */
export function FollowUpFields({ document, index, onChange, ...props }: FollowUpFieldsProps) {
  const t = useTexts();
  const { francs, localize } = useFormats();
  const { describeIssue } = useFailureTexts();
  const { followUps } = document;
  const issues = choiceIssues(props);
  const offered = props.types.filter((type) => canFollow(type, document.documentTypeId));
  const ids = new Set([...offered.map(({ id }) => id), ...followUps.map((f) => f.documentTypeId)]);

  return [...ids].map((documentTypeId) => {
    const type = typeOf({ documentTypeId }, props.types);
    const place = followUps.findIndex((each) => each.documentTypeId === documentTypeId);
    const isChosen = place >= 0;
    const path = ['documents', index, 'followUps', place];
    const issue = issues[[...path, 'documentTypeId'].join('.')];
    const toggle = () =>
      onChange(isChosen ? followUps.toSpliced(place, 1) : [...followUps, { documentTypeId }]);
    const hint =
      type?.followUp &&
      t('documents.followUpHint', {
        town: type.followUp.town,
        days: t('days', { count: type.processingDays }),
      });
    return (
      <div key={documentTypeId}>
        <Form.Item
          extra={hint}
          validateStatus={issue && 'error'}
          help={issue && <span role="alert">{describeIssue(issue)}</span>}
        >
          <Checkbox checked={isChosen} onChange={toggle}>
            {type
              ? t('documents.priced', { name: localize(type).name, price: francs(type.priceCents) })
              : t('documents.retired')}
          </Checkbox>
        </Form.Item>
        {type && isChosen && !issue && (
          <div role="group" aria-label={localize(type).name} className={styles.followUp}>
            <OptionFields type={type} path={path} />
          </div>
        )}
      </div>
    );
  });
}
