import { Button, type ButtonProps } from 'antd';
import { useState } from 'react';
import { ActionDialog } from './action-dialog';

interface ConfirmedButtonProps extends Pick<
  ButtonProps,
  'type' | 'danger' | 'disabled' | 'children'
> {
  question: string;
  /** What will happen. */
  text: string;
  confirm: string;
  isRunning: boolean;
  onConfirm: () => Promise<unknown>;
}

/** A button for what cannot be undone. Its question goes with it, if the record changes meanwhile. */
export function ConfirmedButton(props: ConfirmedButtonProps) {
  const { question, text, confirm, isRunning, onConfirm, ...button } = props;
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);
  return (
    <>
      <Button {...button} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <ActionDialog
          isOpen
          title={question}
          text={text}
          confirm={confirm}
          danger={button.danger}
          isRunning={isRunning}
          onConfirm={() => onConfirm().then(close)}
          onClose={close}
        />
      )}
    </>
  );
}
