import { CopyOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import { useToast } from '../actions/use-toast';
import { useSharedTexts } from '../texts';

interface CopyButtonProps extends ButtonProps {
  text: string;
  /** Names the button for screen readers when it shows only its icon. */
  label?: string;
  /** The toast; "Copied to clipboard" by default. */
  copied?: [title: string, description?: string];
}

export function CopyButton({ text, label, copied, ...button }: CopyButtonProps) {
  const t = useSharedTexts();
  const toast = useToast();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(...(copied ?? [t('copied')]));
    } catch {
      toast.error(t('copyFailed'));
    }
  }

  return (
    <Button
      icon={<CopyOutlined aria-hidden />}
      aria-label={button.children ? undefined : (label ?? t('copy'))}
      onClick={() => void copy()}
      {...button}
    />
  );
}
