import { Button, Flex, Form, Modal, type FormProps } from 'antd';
import type { ReactNode } from 'react';
import { useSharedTexts } from '../texts';

interface FormDialogProps<Values> extends Omit<FormProps<Values>, 'children'> {
  title: string;
  submitText: string;
  danger?: boolean;
  isRunning: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered, so each use starts with an empty form. */
export function FormDialog<Values>({
  title,
  submitText,
  danger,
  isRunning,
  onClose,
  children,
  ...form
}: FormDialogProps<Values>) {
  const t = useSharedTexts();
  return (
    <Modal
      open
      centered
      width={460}
      title={title}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <Form<Values>
        name="dialog"
        layout="vertical"
        requiredMark={false}
        style={{ marginTop: 12 }}
        {...form}
      >
        {children}
        <Flex justify="end" gap={8} wrap>
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button type="primary" htmlType="submit" danger={danger} loading={isRunning}>
            {submitText}
          </Button>
        </Flex>
      </Form>
    </Modal>
  );
}
