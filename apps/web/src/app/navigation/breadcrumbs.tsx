import { Breadcrumb } from 'antd';
import { Link, useLocation } from 'react-router-dom';
import { useTexts } from '../texts';
import { trailTo } from './places';

export function Breadcrumbs() {
  const t = useTexts();
  const trail = trailTo(useLocation().pathname);
  if (trail.length < 2) return null;
  return (
    <Breadcrumb
      aria-label={t('breadcrumbs')}
      style={{ marginBottom: 16, fontSize: 13 }}
      items={trail.map((place) => {
        const name = t(`places.${place.name}`);
        return { title: place === trail.at(-1) ? name : <Link to={place.path}>{name}</Link> };
      })}
    />
  );
}
