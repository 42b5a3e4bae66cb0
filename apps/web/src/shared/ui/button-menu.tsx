import { Dropdown, type MenuProps } from 'antd';
import type { ReactElement } from 'react';

/** The menu that a button opens, which takes the focus. */
export function ButtonMenu({ menu, children }: { menu: MenuProps; children: ReactElement }) {
  const onClick: MenuProps['onClick'] = (choice) => {
    // Or the same Enter would go on to press Close in a dialog that the item opens.
    choice.domEvent.preventDefault();
    menu.onClick?.(choice);
  };
  return (
    <Dropdown autoFocus trigger={['click']} menu={{ ...menu, onClick }}>
      {children}
    </Dropdown>
  );
}
