// Tonight's homework, child by child. None of it is behind 'Show all'.
import { Link, Typography } from '@mui/material';
import { isFriday, isWeekend } from 'date-fns';
import { Link as RouterLink } from 'react-router-dom';
import { shownName } from '@/domain/classes/shownName';
import { homeworkOf, nextSchoolDay, type Homework } from '@/domain/families/homework';
import { parseDay } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { namesInWords } from '@/lib/list';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { CardGrid } from './CardGrid';
import { withClassDate } from './classDate';
import { dayWords, dueWords } from './dayWords';
import type { Child } from './familyApi';
import { Row, Rows } from './Rows';
import { TranslatedMark } from './translation/TranslatedWork';
import { WorkDirections } from './WorkDirections';

interface TonightProps {
  family: Child[];
  /** Not on a child's own page, whose title is her name. */
  namesChildren?: boolean;
}

export function Tonight({ family, namesChildren }: TonightProps) {
  const today = useToday();
  const isSchoolNight = !isFriday(parseDay(today)) && !isWeekend(parseDay(today));
  const named = family.flatMap(({ classes }) => {
    const { fresh, standing, due, later } = homeworkOf(classes, today);
    return [...fresh, ...standing, ...due, ...later];
  });
  const parts = family.map((child) => (
    <div
      key={child.id}
      role="group"
      aria-label={t('Homework for {name}', { name: shownName(child) })}
    >
      {namesChildren && (
        <Typography variant="subtitle1" component="h3" sx={{ mb: 0.5 }}>
          <Link component={RouterLink} to={`/children/${child.id}`} underline="hover">
            {shownName(child)}
          </Link>
        </Typography>
      )}
      <ChildsEvening child={child} today={today} />
    </div>
  ));
  return (
    <SectionCard title={isSchoolNight ? t('Tonight’s homework') : t('This weekend’s homework')}>
      <TranslatedMark items={named} />
      {family.length > 1 ? <CardGrid>{parts}</CardGrid> : parts}
    </SectionCard>
  );
}

function ChildsEvening({ child, today }: { child: Child; today: string }) {
  const homework = homeworkOf(child.classes, today);
  const { fresh, standing, due } = homework;
  const dueRows = due.map(({ id, title, dueDate, classDueDate, feedback, inClass }) => (
    <Row
      key={id}
      title={title}
      detail={withClassDate(isolated(inClass.name), { dueDate, classDueDate })}
      text={feedback}
      end={<StatusChip label={dueWords(dueDate, today)} tone="warning" />}
    >
      <WorkDirections isForTonight inClass={inClass} workId={id} />
    </Row>
  ));
  const lessonRows = [...fresh, ...standing].map((lesson) => (
    <Row
      key={lesson.id}
      title={lesson.homework}
      detail={dotted(
        lesson.inClass.name,
        t('Set {when}', { when: dayWords(lesson.date, today) }),
        standing.includes(lesson) && t('May be done already'),
      )}
    />
  ));
  const rows = [...dueRows, ...lessonRows];
  const outlook = outlookOf(homework, today, nextSchoolDay(child.classes, today), rows.length > 0);
  return (
    <>
      {rows.length > 0 && <Rows>{rows}</Rows>}
      {outlook && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: rows.length > 0 ? 1.5 : 0 }}>
          {outlook}
        </Typography>
      )}
    </>
  );
}

/** Names the next work when none is due by the next school day. */
function outlookOf(
  { due, later, planned }: Homework,
  today: string,
  nextDay: string,
  hasRows: boolean,
): string {
  if (due.some(({ dueDate }) => dueDate > today)) return '';
  const sentences = hasRows
    ? []
    : [t('No new homework, and nothing is due by {when}.', { when: dayWords(nextDay, today) })];
  if (later[0]) {
    const day = later[0].dueDate;
    const titles = later.filter(({ dueDate }) => dueDate === day).map(({ title }) => title);
    sentences.push(
      t('Next: {titles}, due {when}.', {
        titles: namesInWords(titles),
        when: dayWords(day, today),
      }),
    );
  } else if (planned[0] && !hasRows) {
    sentences.push(
      t('Homework is planned for {when}.', { when: dayWords(planned[0].date, today) }),
    );
  }
  return sentences.join(' ');
}
