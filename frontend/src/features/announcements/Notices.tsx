// An announcement on paper: a notice for each student to take home, with lines to cut along.
import { Box, Typography } from '@mui/material';
import { GRADE_LEVELS, gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { dayAt } from '@/lib/dates';
import type { Translator } from '@/lib/language/translator';
import { withPhonesInOrder } from '@/lib/numbers';
import type { SentAnnouncement } from '@/widgets/announcements/announcementsApi';

type Student = Schemas['AnnouncedStudent'];

/** What a notice says in one language. `text` is the machine's translation, if there is one. */
export interface Version {
  words: Translator;
  text: string | null;
}

interface NoticesProps {
  school: string;
  announcement: SentAnnouncement;
  students: Student[];
  versions: Map<string, Version>;
}

const SHEET = {
  '& article': { breakInside: 'avoid', py: 3, borderBottom: '1px dashed' },
  '& .text': { mt: 1, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
};

const rankOf = ({ gradeLevel }: Student) =>
  gradeLevel ? GRADE_LEVELS.indexOf(gradeLevel) : GRADE_LEVELS.length;

/** They are sorted by grade level and then by name, for handing out. */
export function Notices({ students, versions, ...shared }: NoticesProps) {
  return (
    <Box sx={SHEET}>
      {students
        .toSorted((left, right) => rankOf(left) - rankOf(right))
        .map((student) => {
          const version = versions.get(student.language);
          return version && <Notice key={student.id} student={student} {...version} {...shared} />;
        })}
    </Box>
  );
}

type NoticeProps = Version & Pick<NoticesProps, 'school' | 'announcement'> & { student: Student };

function Notice({ school, announcement, student, words, text }: NoticeProps) {
  const { body, senderName, sentAt, sendAt } = announcement;
  const day = words.formatDay(dayAt(sentAt ?? sendAt), 'MMMM d, yyyy');
  const sender = senderName ?? words.t('The school office');
  const forStaff = [student.name, student.gradeLevel && gradeLevelName(student.gradeLevel), school];
  return (
    <article lang={words.tag} dir={words.direction}>
      <Typography variant="caption" component="p" lang="en" dir="ltr">
        {forStaff.filter(Boolean).join(' · ')}
      </Typography>
      <Typography variant="h3" component="h2">
        {words.t('Announcement for the family of {name}', { name: student.name })}
      </Typography>
      <Typography variant="body2">{words.t('From {sender}, {day}', { sender, day })}</Typography>
      {text !== null && (
        <>
          <Typography className="text">{withPhonesInOrder(text)}</Typography>
          <Typography variant="body2" className="text" sx={{ fontWeight: 600 }}>
            {words.t('This is a machine translation, and may have mistakes. The original follows.')}
          </Typography>
        </>
      )}
      <Typography className="text" lang="en" dir="auto">
        {body}
      </Typography>
    </article>
  );
}
