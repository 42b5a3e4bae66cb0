import { Flex, Typography } from 'antd';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  extra?: ReactNode;
  children: ReactNode;
}

/** A titled part of a card or a dialog. */
export function Section({ title, extra, children }: SectionProps) {
  const titleId = useId();
  return (
    <Flex component="section" vertical gap={12} aria-labelledby={titleId}>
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
