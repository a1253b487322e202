// A teacher's import of a roster or a gradebook into her own classes.
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { selectClasses } from '@/domain/classes/roster';
import { WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { useRecords } from '@/sync/hooks';
import { useUrlParam } from '@/ui/useUrlParam';
import { OWN, type Preview } from './api';
import { ImportFlow } from './ImportFlow';

export default function ImportPage() {
  const classes = useRecords(selectClasses);
  const [classId] = useUrlParam('class');
  const [imported, setImported] = useState<Preview | null>(null);
  const navigate = useNavigate();

  // A new class can be opened only once a pull has brought it.
  const target = imported?.classes[0];
  const arrived = classes.find(({ id, name }) =>
    target?.id ? id === target.id : name === target?.name,
  );
  // The imported work may be in any term, so the grid opens on the whole year.
  const screen = imported?.assignments.length
    ? `/grade-tracker?tab=grid&term=${WHOLE_YEAR}&`
    : '/classroom-management?';
  useEffect(() => {
    if (arrived) void navigate(`${screen}class=${arrived.id}`);
  }, [arrived, navigate, screen]);

  const isHers = classes.some(({ id }) => id === classId);
  return (
    <ImportFlow
      routes={OWN}
      title="Import"
      subtitle="Bring in a roster or a gradebook. Nothing is saved until you have checked it."
      sources="Your own spreadsheet, or an export from Canvas, Google Classroom, Moodle, Schoology, Gradescope, Blackboard, Brightspace, Sakai, PowerSchool, Infinite Campus or another system. Details and contacts, such as birth dates and parents’ phones, are kept for the students whom you added."
      firstChoices={isHers ? { classes: { '': { id: classId } } } : {}}
      onImported={setImported}
    />
  );
}
