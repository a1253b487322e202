// What the school's home page offers in another language, where the English has tools for teachers.
import { Card, CardActionArea, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { msg, t } from '@/lib/words';
import { Band } from './Band';

const GUIDES = [
  {
    title: msg('Join with an invitation'),
    text: msg('The school gives you a link or a code. One account holds all your children.'),
    to: '/documentation?topic=inviting-families',
  },
  {
    title: msg('Follow your child'),
    text: msg('See homework, grades, attendance and report cards.'),
    to: '/documentation?topic=for-families',
  },
  {
    title: msg('Write to a teacher'),
    text: msg('Ask a question, and read the answer on your phone.'),
    to: '/documentation?topic=messages',
  },
];

export function ForFamilies() {
  return (
    <Band title={t('For families')} lead={t('Short guides in your language.')}>
      {GUIDES.map(({ title, text, to }) => (
        <Card key={title}>
          <CardActionArea component={Link} to={to} sx={{ height: '100%', p: { xs: 2, md: 3 } }}>
            <Typography variant="h3">{t(title)}</Typography>
            <Typography color="textSecondary" sx={{ mt: 1 }}>
              {t(text)}
            </Typography>
          </CardActionArea>
        </Card>
      ))}
    </Band>
  );
}
