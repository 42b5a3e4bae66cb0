import { Flex, Typography } from 'antd';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  /** Names it for screen readers, where its title does not tell it from its neighbours. */
  label?: string;
  extra?: ReactNode;
  children: ReactNode;
}

/** A titled part of a card or a dialog. */
export function Section({ title, label, extra, children }: SectionProps) {
  const titleId = useId();
  return (
    <Flex
      component="section"
      vertical
      gap={12}
      aria-label={label}
      aria-labelledby={label ? undefined : titleId}
    >
      <Flex justify="space-between" align="center" gap={8} wrap>
        <Typography.Title id={titleId} level={2} style={{ margin: 0, fontSize: 18 }}>
          {title}
        </Typography.Title>
        {extra}
      </Flex>
      {children}
    </Flex>
  );
}
