// Leads to the messages about one child.
import ForumOutlined from '@mui/icons-material/ForumOutlined';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { shownName } from '@/domain/classes/shownName';
import { t } from '@/lib/words';
import type { Child } from './familyApi';

export function MessageButton({ child, primary }: { child: Child; primary?: boolean }) {
  return (
    <Button
      component={Link}
      to={`/messages?student=${child.id}`}
      variant={primary ? 'contained' : 'text'}
      startIcon={<ForumOutlined />}
      aria-label={t('Message a teacher about {name}', { name: shownName(child) })}
    >
      {t('Message a teacher')}
    </Button>
  );
}
