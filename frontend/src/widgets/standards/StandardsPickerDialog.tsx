// Chooses any number of standards. Mount it only while it is open. It closes itself after `onPick`,
// unless that throws. `addToClass` turns what was picked into a class's copies.
import {
  Alert,
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
} from '@mui/material';
import { useRef, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { MOST_AT_ONCE } from '@/domain/standards/choices';
import { sameCodeWarning } from '@/domain/standards/sameCodes';
import { gradeOptions, isSameLabel, subjectsOf } from '@/domain/standards/sets';
import { tagOf, type Standard } from '@/domain/standards/tags';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FormFields } from '@/ui/forms/FormFields';
import { Loaded } from '@/ui/Loaded';
import { SearchField } from '@/ui/SearchField';
import { useIsPhone } from '@/ui/useIsPhone';
import { useStandardSetQuery, useStandardSetsQuery } from './libraryApi';
import { FoundChoices } from './picker/FoundChoices';
import { NoSets, SetButtons } from './picker/SetButtons';
import { SetChoices } from './picker/SetChoices';
import { usePicked } from './picker/usePicked';
import { useIsOffline } from './useChoices';

const FORM = { display: 'flex', flexDirection: 'column', flex: '1 1 auto', minHeight: 0 };
const FILTERS = { display: 'flex', flexWrap: 'wrap', gap: 1, '& select': { maxWidth: '14rem' } };

interface StandardsPickerDialogProps {
  /** Its standards are offered first. Without it, those of all her classes are. */
  classId?: string;
  /** The ids of standards that the caller has already. They are shown as added. */
  taken?: readonly string[];
  /** How many can be picked. */
  most?: number;
  onPick: (standards: Standard[]) => void;
  onClose: () => void;
}

export function StandardsPickerDialog(props: StandardsPickerDialogProps) {
  const { classId, taken = [], most = MOST_AT_ONCE, onPick, onClose } = props;
  const records = useAllRecords();
  const isPhone = useIsPhone();
  const isOffline = useIsOffline();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState('');
  const [subject, setSubject] = useState('');
  const [grade, setGrade] = useState('');
  const [chosenSet, setChosenSet] = useState('');
  const [failure, setFailure] = useState<string | null>(null);
  const picked = usePicked(taken);

  const setId = isOffline ? '' : chosenSet;
  const library = useStandardSetsQuery(undefined, { skip: isOffline });
  const opened = useStandardSetQuery(setId, { skip: setId === '' });
  const sets = (!isOffline && library.data) || [];
  const subjects = subjectsOf(sets);
  const grades = gradeOptions(sets.map(({ gradeLevel }) => gradeLevel));
  const fitting = sets
    .filter((set) => subject === '' || isSameLabel(set.subject, subject))
    .filter((set) => grade === '' || isSameLabel(set.gradeLevel, grade));

  const count = picked.all.length;
  const tooMany = count > most && `Choose at most ${plural(most, 'standard')}.`;
  const problem = tooMany || failure;
  const warning = sameCodeWarning(records, picked.all.map(tagOf), classId ? [classId] : undefined);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    // React events cross portals, and this dialog may have been opened from another form.
    event.stopPropagation();
    try {
      onPick(picked.all);
      onClose();
    } catch (error) {
      setFailure(errorMessage(error));
    }
  }

  function browse(id: string) {
    setChosenSet(id);
    // The button that was pressed is about to go, and the focus would go with it.
    form.current?.querySelector('select')?.focus();
  }

  return (
    <Dialog
      open
      fullWidth
      maxWidth="md"
      fullScreen={isPhone}
      onClose={(_, reason) => (count === 0 || reason !== 'backdropClick') && onClose()}
      slotProps={{ paper: { sx: { height: isPhone ? undefined : '42rem' } } }}
    >
      <Box component="form" ref={form} onSubmit={submit} onKeyDown={moveByArrows} sx={FORM}>
        <DialogTitle>Choose Standards</DialogTitle>
        <Box sx={{ px: 3, pb: 2 }}>
          <FormFields>
            <Box sx={FILTERS}>
              <SearchField label="Search by code or words" value={typed} onChange={setTyped} />
              {sets.length > 0 && (
                <FilterRow>
                  <FilterSelect
                    label="Set"
                    allLabel="All Sets"
                    options={fitting.map(({ id, title }) => ({ value: id, label: title }))}
                    value={setId}
                    onChange={setChosenSet}
                  />
                  {setId === '' && subjects.length > 0 && (
                    <FilterSelect
                      label="Subject"
                      allLabel="All Subjects"
                      options={subjects}
                      value={subject}
                      onChange={setSubject}
                    />
                  )}
                  {setId === '' && grades.length > 0 && (
                    <FilterSelect
                      label="Grade"
                      allLabel="All Grades"
                      options={grades}
                      value={grade}
                      onChange={setGrade}
                    />
                  )}
                </FilterRow>
              )}
            </Box>
          </FormFields>
        </Box>
        <DialogContent dividers>
          {setId === '' ? (
            <FoundChoices
              classId={classId}
              typed={typed}
              filters={{ subject, grade }}
              picked={picked}
            >
              {typed === '' && !isOffline && (
                <Loaded query={library}>
                  {(all) =>
                    all.length > 0 ? <SetButtons sets={fitting} onOpen={browse} /> : <NoSets />
                  }
                </Loaded>
              )}
            </FoundChoices>
          ) : (
            <Loaded query={{ ...opened, data: opened.currentData }}>
              {(outline) => (
                <SetChoices key={setId} outline={outline} typed={typed} picked={picked} />
              )}
            </Loaded>
          )}
        </DialogContent>
        {(problem ?? warning) && (
          <Alert severity={problem ? 'error' : 'warning'} sx={{ mx: 3, mt: 2, flexShrink: 0 }}>
            {problem ?? warning}
          </Alert>
        )}
        <DialogActions>
          <Button variant="outlined" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="contained" disabled={count === 0 || Boolean(tooMany)}>
            {count === 0 ? 'Add Standards' : `Add ${plural(count, 'Standard')}`}
          </Button>
        </DialogActions>
      </Box>
    </Dialog>
  );
}

/** The Up and Down keys go from the search box through the checkboxes. */
function moveByArrows(event: KeyboardEvent) {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input:enabled')];
  const place = stops.findIndex((stop) => stop === event.target);
  if (place === -1) return;
  event.preventDefault();
  stops[place + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
}
