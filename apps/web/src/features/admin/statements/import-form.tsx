import { Alert, Button, Flex, Form, Input, Typography } from 'antd';
import { useState } from 'react';
import { api, type NewStatement, type StatementPreview } from '../../../api/api.generated';
import { useAction } from '../../../shared/actions/use-action';
import { useToast } from '../../../shared/actions/use-toast';
import { ProviderField } from '../../../shared/payments/provider-field';
import { useSharedTexts } from '../../../shared/texts';
import { Section } from '../../../shared/ui/section';
import { ColumnFields } from './column-fields';
import { Contents } from './statement-contents';
import { useTexts } from './texts';

type Choices = Pick<NewStatement, 'mobileProvider' | 'from' | 'to'>;

interface ImportFormProps {
  uploaded: StatementPreview;
  onDone: (importedId?: string) => void;
}

export function ImportForm({ uploaded, onDone }: ImportFormProps) {
  const t = useTexts();
  const shared = useSharedTexts();
  const toast = useToast();
  const [preview, setPreview] = useState(uploaded);
  const { fileId, columns, contents, problem, utcOffsetHours } = preview;
  const correct = useAction(api.endpoints.previewStatementFile, { onSuccess: setPreview });
  const save = useAction(api.endpoints.importStatement, {
    onSuccess({ id, isNew }) {
      if (!isNew) toast.info(t('read.already'));
      onDone(id);
    },
  });
  const dateOrder = preview.dateOrder ?? undefined;
  const cancel = <Button onClick={() => onDone()}>{shared('cancel')}</Button>;

  return (
    <Section title={t('read.title')}>
      <Flex vertical gap={20} aria-busy={correct.isRunning}>
        <Typography.Text type="secondary">{t('read.text')}</Typography.Text>
        <ColumnFields
          preview={preview}
          disabled={correct.isRunning}
          onCorrect={(statementLayout) => void correct.run({ id: fileId, statementLayout })}
        />
        {problem && (
          <>
            <Alert
              type="error"
              showIcon
              title={t(`problems.${problem.code}`, {
                row: problem.row ?? '',
                column: problem.column ? t(`columns.${problem.column}`) : '',
                value: problem.value ?? '',
              })}
            />
            <div>{cancel}</div>
          </>
        )}
        {contents && (
          <>
            <Contents contents={contents} columns={columns} />
            <Form<Choices>
              key={`${contents.from} ${contents.to}`}
              name="statement"
              layout="vertical"
              requiredMark={false}
              initialValues={{ from: contents.from, to: contents.to }}
              onFinish={(choices) =>
                void save.run({
                  newStatement: { ...choices, fileId, columns, dateOrder, utcOffsetHours },
                })
              }
            >
              <Flex gap="0 16px" wrap>
                <ProviderField />
                <Form.Item name="from" label={t('read.from')}>
                  <Input type="date" min="2000-01-01" max={contents.from} />
                </Form.Item>
                <Form.Item name="to" label={t('read.to')}>
                  <Input type="date" min={contents.to} max="2999-12-31" />
                </Form.Item>
              </Flex>
              <Flex gap={8} wrap>
                <Button
                  type="primary"
                  htmlType="submit"
                  loading={save.isRunning || correct.isRunning}
                >
                  {t('read.import')}
                </Button>
                {cancel}
              </Flex>
            </Form>
          </>
        )}
      </Flex>
    </Section>
  );
}
