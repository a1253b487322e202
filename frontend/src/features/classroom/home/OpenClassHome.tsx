// The home of a class that is under way: what to grade, what to teach next, and who is in it.
import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { standingsIn } from '@/domain/gradebook/gradebook';
import { classAverage } from '@/domain/gradebook/gradeFigures';
import { formatPercent } from '@/domain/grading/percent';
import type { Class } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { useRememberClass } from '@/sync/useChosenClass';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { HiddenNote } from '@/ui/HiddenNote';
import { Page } from '@/ui/Page';
import { Switch } from '@/ui/plain/Switch';
import { TwoColumns } from '@/ui/TwoColumns';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';
import { usePrintForHome } from '@/widgets/grades/usePrintForHome';
import { LeftBehindNotices } from '../LeftBehindNotices';
import { ClassLinks } from './ClassLinks';
import { ComingDueCard } from './ComingDueCard';
import { MembersCard } from './MembersCard';
import { NextLessonsCard } from './NextLessonsCard';
import { ToGradeCard } from './ToGradeCard';
import { usePrintOnArrival } from './usePrintOnArrival';

export function OpenClassHome({ inClass }: { inClass: Class }) {
  const { id, name } = inClass;
  const standings = standingsIn(useAllRecords(), id);
  const { printCards, printSlips, cardsDialog } = usePrintForHome(inClass);
  usePrintOnArrival({ 'report-cards': printCards, 'missing-work': printSlips });
  useRememberClass(id);
  const [isPrivate, setPrivate] = useNamesHidden();

  const grading = inClass.rules?.byStandards ? (
    <ByStandardsNote inClass={inClass} />
  ) : (
    `Class Average ${formatPercent(classAverage(standings))}`
  );
  return (
    <Page
      title={name}
      subtitle={
        <>
          {plural(standings.length, 'student')} · {grading}
        </>
      }
      primary={
        <Button
          variant="contained"
          startIcon={<Add />}
          component={Link}
          to={`/grade-tracker?class=${id}&assignment=new`}
        >
          Add Assignment
        </Button>
      }
      actions={
        <>
          <Switch label="Hide names" isOn={isPrivate} onChange={setPrivate} />
          <Button variant="outlined" onClick={printCards}>
            Print Report Cards
          </Button>
          <Button variant="outlined" component={Link} to={`/messages?announce=new&class=${id}`}>
            New Announcement
          </Button>
        </>
      }
    >
      <ClassLinks inClass={inClass} />
      {isPrivate && <HiddenNote what="Medical alerts" onShow={() => setPrivate(false)} />}
      <LeftBehindNotices classId={id} />
      <TwoColumns
        main={
          <>
            <ToGradeCard classId={id} />
            <NextLessonsCard classId={id} />
            <ComingDueCard classId={id} />
          </>
        }
        side={
          <MembersCard
            classId={id}
            isPrivate={isPrivate}
            students={standings.map(({ student }) => student)}
          />
        }
      />
      {cardsDialog}
    </Page>
  );
}
