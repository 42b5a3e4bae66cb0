import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { useEffect, useEffectEvent, useState } from 'react';
import styles from './search-box.module.css';
import { MAX_SEARCH_LENGTH, useUrlSearch } from '../browser/use-url-state';

const TYPING_PAUSE_MS = 300;

/** Writes to the URL when typing pauses, and follows the URL when something else changes it. */
export function SearchBox({ label }: { label: string }) {
  const [search = '', setSearch] = useUrlSearch();
  const [draft, setDraft] = useState<string>();
  if (draft === search) setDraft(undefined);

  const commit = useEffectEvent(setSearch);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => commit(draft), TYPING_PAUSE_MS);
    // Writing to the URL would cancel the way to a result that was opened before the pause ended.
    const giveWay = ({ target }: MouseEvent) => {
      if (target instanceof Element && target.closest('a')) clearTimeout(timer);
    };
    document.addEventListener('click', giveWay);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('click', giveWay);
    };
  }, [draft]);

  return (
    <Input
      role="searchbox"
      className={styles.search}
      prefix={<SearchOutlined aria-hidden />}
      aria-label={label}
      placeholder={label}
      maxLength={MAX_SEARCH_LENGTH}
      allowClear
      value={draft ?? search}
      onChange={({ target }) => setDraft(target.value)}
    />
  );
}
