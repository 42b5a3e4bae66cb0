import { foldText, isTownCovered } from '@sanaga/domain';
import { Alert, AutoComplete, Form } from 'antd';
import { useState } from 'react';
import { useListCoveredTownsQuery } from '../../../api/api.generated';
import { useTexts } from '../texts';

export function TownField() {
  const t = useTexts();
  const [isTyping, setIsTyping] = useState(false);
  const town = Form.useWatch<string | undefined>('town')?.trim() ?? '';
  const { data } = useListCoveredTownsQuery(undefined, { refetchOnMountOrArgChange: true });
  const covered = data?.items.map(({ name }) => name);
  const suggested = covered?.filter((name) => foldText(name).includes(foldText(town)));
  const isUncovered = covered && town !== '' && !isTyping && !isTownCovered(town, covered);

  return (
    <>
      <Form.Item
        name="town"
        label={t('form.town')}
        extra={t('form.townHint')}
        rules={[{ required: true, whitespace: true }]}
      >
        <AutoComplete
          options={suggested?.map((value) => ({ value }))}
          onFocus={() => setIsTyping(true)}
          onBlur={() => setIsTyping(false)}
        />
      </Form.Item>
      {isUncovered && (
        <Alert
          type="warning"
          showIcon
          title={t('coverage.title', { town })}
          description={t('coverage.text')}
          style={{ marginBottom: 20 }}
        />
      )}
    </>
  );
}
