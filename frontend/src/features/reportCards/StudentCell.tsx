// A student in a list: the name, which leads to her record, and the ID that tells namesakes apart.
import { Caption } from '@/ui/Caption';
import { TextLink } from '@/ui/plain/TextLink';
import { gradeText, idText, type ListedStudent } from './students';

export function StudentCell({ student }: { student: ListedStudent & { studentId: string } }) {
  return (
    <>
      <TextLink to={`/admin/students/${student.studentId}`}>{student.name}</TextLink>
      <Caption>
        {gradeText(student)} · {idText(student)}
      </Caption>
    </>
  );
}
