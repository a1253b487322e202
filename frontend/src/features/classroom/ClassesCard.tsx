// Adding, renaming and deleting classes. Each name leads to the class's home.
import {
  Box,
  Button,
  List,
  ListItem,
  ListItemButton,
  ListItemText,
  TextField,
} from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { rollsOf } from '@/domain/attendance/rolls';
import { classRemoval, countGrades } from '@/domain/classes/leaving';
import { isInClass, selectClasses, selectStudents } from '@/domain/classes/roster';
import { startingRules } from '@/domain/classes/schoolRules';
import { rosterClasses } from '@/domain/classes/sharedRoster';
import { create, update } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import { useAllRecords, useRecords, useSave } from '@/sync/hooks';
import { useDelete } from '@/sync/undoHooks';
import { Caption } from '@/ui/Caption';
import { classColor } from '@/ui/classColor';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { RowActions } from '@/ui/RowActions';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useUrlParam } from '@/ui/useUrlParam';
import { ClassMenu } from './ClassMenu';
import { useSchoolRules } from '@/widgets/rules/useSchoolRules';
import { nameRule } from './className';

interface ClassesCardProps {
  shownId?: string;
  onAdded: (classId: string) => void;
}

export function ClassesCard({ shownId, onAdded }: ClassesCardProps) {
  const records = useAllRecords();
  const classes = selectClasses(records);
  const students = selectStudents(records);
  const save = useSave();
  const deleteWithUndo = useDelete();
  const [renamedId, setRenamedId] = useUrlParam('rename', '', { push: true });
  const renamed = classes.find(({ id }) => id === renamedId);
  const shared = classes.filter(({ id }) => records.sharedSpaces.includes(id));

  function describe(inClass: Class): string {
    const size = plural(students.filter((each) => isInClass(each, inClass.id)).length, 'student');
    return rosterClasses(records, inClass).length > 1 ? `${size} · Shared roster` : size;
  }

  function remove({ id, name }: Class) {
    const { staying, ...removal } = classRemoval(records, id);
    const hasSchools = students.some((each) => each.ofSchool && isInClass(each, id));
    const holder = hasSchools ? 'of the school or in another class too' : 'in another class too';
    const note = staying > 0 ? ` ${plural(staying, 'student')} ${holder} will stay.` : '';
    const daysTaken = rollsOf(records, id).byDate.size;
    const attendance = daysTaken > 0 ? ` and ${plural(daysTaken, 'day')} of attendance` : '';
    deleteWithUndo(removal, {
      question:
        `Are you sure you want to delete the class "${name}"? ` +
        `This will remove all students in this class.${note} ` +
        `${plural(countGrades(records, { classId: id }), 'grade')}${attendance} will go to the trash with it.`,
      done: `${name} deleted`,
    });
  }

  return (
    <SectionCard title="Classes">
      <List disablePadding sx={{ mx: -1, mb: 1.5, '&:empty': { display: 'none' } }}>
        {classes.map((each) => (
          <ListItem key={each.id} disablePadding>
            <ListItemButton
              selected={each.id === shownId}
              component={Link}
              to={`/classes/${each.id}`}
              sx={{ gap: 1.5, px: 1, py: 0.25, borderRadius: 1, overflowWrap: 'anywhere' }}
            >
              <Box sx={{ flex: 'none', p: '5px', borderRadius: 9, bgcolor: classColor(each) }} />
              <ListItemText
                primary={
                  <>
                    {each.name} {each.sample && <StatusChip label="Sample" />}
                  </>
                }
                secondary={describe(each)}
              />
            </ListItemButton>
            <RowActions
              name={`class ${each.name}`}
              onEdit={() => setRenamedId(each.id)}
              onDelete={shared.includes(each) ? undefined : () => remove(each)}
            />
            <ClassMenu inClass={each} />
          </ListItem>
        ))}
      </List>
      <NewClassForm onAdded={onAdded} />
      {shared.length > 0 && (
        <Box sx={{ mt: 1.5 }}>
          <Caption>
            You cannot delete a class that the school or a co-teacher has too:{' '}
            {inWords(shared.map(({ name }) => name))}. Once it has ended, choose Archive in its menu
            to put it away.
          </Caption>
        </Box>
      )}
      {renamed && (
        <FormDialog
          title="Rename Class"
          maxWidth="xs"
          draftKey={`class:${renamed.id}`}
          schema={z.object({ name: nameRule(classes.filter((each) => each !== renamed)) })}
          defaultValues={{ name: renamed.name }}
          onSubmit={(_, changed) => save(update('class', renamed.id, changed))}
          onClose={() => setRenamedId(null)}
        >
          <TextInput name="name" label="Class name" />
        </FormDialog>
      )}
    </SectionCard>
  );
}

function NewClassForm({ onAdded }: { onAdded: (classId: string) => void }) {
  const classes = useRecords(selectClasses);
  const save = useSave();
  const schoolRules = useSchoolRules();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();

  function add(event: SyntheticEvent) {
    event.preventDefault();
    if (typed.trim() === '') return;
    const { data: name, error } = nameRule(classes).safeParse(typed);
    setProblem(error?.issues[0]?.message);
    if (name === undefined) return;
    const edit = create('class', { name, ...startingRules(schoolRules) });
    save(edit);
    setTyped('');
    onAdded(edit.id);
  }

  return (
    <Box component="form" onSubmit={add} sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
      <TextField
        fullWidth
        placeholder="New class name"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        error={problem !== undefined}
        helperText={problem}
        slotProps={{ htmlInput: { 'aria-label': 'New class name' } }}
      />
      <Button type="submit" variant="outlined" sx={{ flex: 'none' }}>
        Add Class
      </Button>
    </Box>
  );
}
