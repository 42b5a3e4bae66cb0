import { Modal, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useSharedTexts } from '../texts';

export interface DialogControl {
  isOpen: boolean;
  onClose: () => void;
}

interface ActionDialogProps extends DialogControl {
  title: string;
  /** What will happen. */
  text?: string;
  confirm: string;
  dismiss?: string;
  onConfirm: () => unknown;
  isRunning: boolean;
  disabled?: boolean;
  danger?: boolean;
  children?: ReactNode;
}

/** Asks before an action. Its form stays mounted while closed, so nothing typed is lost. */
export function ActionDialog(props: ActionDialogProps) {
  const t = useSharedTexts();
  const { text, isRunning, disabled, danger } = props;
  return (
    <Modal
      open={props.isOpen}
      title={props.title}
      centered
      okText={props.confirm}
      cancelText={props.dismiss ?? t('cancel')}
      okButtonProps={{ disabled, danger, loading: isRunning }}
      onOk={() => void props.onConfirm()}
      onCancel={props.onClose}
    >
      {text && <Typography.Paragraph type="secondary">{text}</Typography.Paragraph>}
      {props.children}
    </Modal>
  );
}
