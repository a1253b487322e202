// One child at a glance: the term's and the year's grade in each class, and her attendance.
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { shownName } from '@/domain/classes/shownName';
import { totalsInWords } from '@/domain/families/attendanceWords';
import { rulesOf } from '@/domain/grading/rules';
import { isolated } from '@/lib/numbers';
import { t, tn } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { ClassChip } from '@/ui/ClassChip';
import { SectionCard } from '@/ui/SectionCard';
import type { Child } from './familyApi';
import { GradeFigures } from './GradeFigures';
import { LevelsButton } from './LevelsButton';
import { MessageButton } from './MessageButton';
import { ReportCardsButton } from './ReportCardNotices';
import { Row, Rows } from './Rows';
import { useChosenTerm } from './useChosenTerm';

export function ChildCard({ child }: { child: Child }) {
  const { id, classes, documents } = child;
  const name = shownName(child);
  const [term] = useChosenTerm();
  const search = term && new URLSearchParams({ term }).toString();
  return (
    <SectionCard
      title={name}
      subtitle={
        documents.length > 0 &&
        tn(documents.length, '{count} shared document', '{count} shared documents')
      }
    >
      <Rows empty={t('There are no classes to show yet.')}>
        {classes.map((each) => (
          <Row
            key={each.id}
            title={<ClassChip id={each.id} name={each.name} />}
            detail={isolated(each.teachers.join(', '))}
            end={rulesOf(each.course).byStandards && <LevelsButton inClass={each} />}
          >
            <GradeFigures inClass={each} studentId={id} />
          </Row>
        ))}
      </Rows>
      <AttendanceLine child={child} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2.5 }}>
        <Button
          variant="outlined"
          component={Link}
          to={{ pathname: `/children/${id}`, search }}
          aria-label={t('See details for {name}', { name })}
        >
          {t('See details')}
        </Button>
        <ReportCardsButton child={child} />
        {classes.length > 0 && <MessageButton child={child} />}
      </Box>
    </SectionCard>
  );
}

function AttendanceLine({ child }: { child: Child }) {
  const { totals, coversAllClasses } = child.attendance;
  if (totals.recorded === 0) return null;
  return (
    <Box sx={{ mt: 1.25, pt: 1.25, borderTop: 1, borderColor: 'divider' }}>
      <Typography variant="subtitle2" component="div">
        {coversAllClasses ? t('Days at school') : t('Days in the classes that you follow')}
      </Typography>
      <Caption>{totalsInWords(totals)}</Caption>
    </Box>
  );
}
