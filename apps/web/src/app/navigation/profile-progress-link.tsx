import { Tooltip } from 'antd';
import { Link } from 'react-router-dom';
import { profileProgress } from '../../shared/account/profile-progress';
import { useAccount } from '../../shared/session/session-context';
import { Progress } from '../../shared/ui/progress';
import { useTexts } from '../texts';

export function ProfileProgressLink() {
  const t = useTexts();
  const percent = profileProgress(useAccount().profile);
  if (percent === 100) return null;
  const label = t('profileProgress', { percent });
  return (
    <Tooltip title={label}>
      <Link to="/profile" aria-label={label} style={{ display: 'flex' }}>
        <Progress
          type="circle"
          percent={percent}
          size={36}
          aria-hidden
          styles={{ indicator: { fontSize: 11 } }}
        />
      </Link>
    </Tooltip>
  );
}
