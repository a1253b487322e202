// Says why there are no conversations, and what starts one.
import MailOutlined from '@mui/icons-material/MailOutlined';
import { Button, Card } from '@mui/material';
import { Link } from 'react-router-dom';
import { msg, t } from '@/lib/words';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { useFamilyChildrenQuery } from '@/widgets/guardians/childrenApi';

const STAFF = {
  text: 'Once a guardian accepts your invitation, you can write to each other here.',
  link: { label: 'Invite families', to: '/families' },
};
const WITHOUT_CHILD = {
  text: msg("Once you have added a child, you can write to your child's teachers here."),
  link: { label: msg('Add a child'), to: '/invitation' },
};
const WITHOUT_TEACHER = {
  text: msg(
    'You can write here once your child is in a class with a teacher. Until then, contact the school office.',
  ),
};

export function NobodyYet({ isStaff }: { isStaff: boolean }) {
  const query = useFamilyChildrenQuery(undefined, { skip: isStaff });
  if (isStaff) return <Reason {...STAFF} />;
  return (
    <Loaded query={query}>
      {(children) => <Reason {...(children.length > 0 ? WITHOUT_TEACHER : WITHOUT_CHILD)} />}
    </Loaded>
  );
}

function Reason({ text, link }: { text: string; link?: { label: string; to: string } }) {
  const action = link && (
    <Button variant="contained" component={Link} to={link.to}>
      {t(link.label)}
    </Button>
  );
  return (
    <Card>
      <EmptyState
        icon={<MailOutlined />}
        title={t('Nobody to write to yet')}
        text={t(text)}
        action={action}
      />
    </Card>
  );
}
