// The finals sheet of one class and period, with its actions.
import { Button, Stack } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Class } from '@/domain/records/records';
import { namesInWords } from '@/lib/list';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { EmptyState } from '@/ui/EmptyState';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { HiddenNote } from '@/ui/HiddenNote';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { LinkButton } from '@/ui/plain/Button';
import { Card } from '@/ui/plain/Card';
import { Switch } from '@/ui/plain/Switch';
import { useWithArchives } from '@/widgets/grades/useWithArchives';
import { useCardSettings } from '@/widgets/reportCards/useCardSettings';
import { usePrintOwnCards } from '@/widgets/reportCards/usePrintOwnCards';
import { CheckDialog } from './closing/CheckDialog';
import { Notices } from './closing/Notices';
import { CourseNotice } from './CourseNotice';
import { FillMenu } from './FillMenu';
import { FinalsTable } from './FinalsTable';
import { focusField, focusOn } from './focus';
import { Leavers } from './Leavers';
import { NoTermsHint } from './NoTermsHint';
import type { Period } from './period';
import { sheetOf } from './rows';
import { SheetContext, type FieldName } from './sheetContext';
import { SheetEnd } from './SheetEnd';
import { unsavedRows } from './unsavedTexts';
import { useShared } from './useShared';

interface FinalsSheetProps {
  inClass: Class;
  period: Period;
  pickers: ReactNode;
  /** The first student's field that gets the focus. */
  startField?: FieldName;
  onNextClass: (classId: string, field?: FieldName) => void;
}

export function FinalsSheet(props: FinalsSheetProps) {
  const { inClass, period, pickers, startField, onNextClass } = props;
  const whole = useWithArchives([inClass]);
  const { sections } = useCardSettings();
  const { printCards, cardsDialog } = usePrintOwnCards();
  const confirm = useConfirm();
  const [areNamesHidden, setNamesHidden] = useNamesHidden();
  const [isShownAnyway, setShownAnyway] = useState(false);
  const isPrivate = areNamesHidden && !isShownAnyway;
  const shared = useShared(inClass, period, isPrivate);

  const sheetKey = `${inClass.id} ${period.id}`;
  const [checkedKey, setCheckedKey] = useState<string | null>(null);
  if (checkedKey !== null && checkedKey !== sheetKey) setCheckedKey(null);
  const check = () => setCheckedKey(sheetKey);

  const { rows = [], leavers = [] } = whole.data
    ? sheetOf(whole.data, inClass, period, isPrivate)
    : {};
  const isOpen = !shared.lock && rows.length > 0;

  useEffect(() => {
    if (startField) focusOn(document.querySelector<HTMLElement>(`[data-field=${startField}]`));
  }, [inClass.id, startField]);

  function mend(field: FieldName, studentId: string) {
    // The dialog must be gone first, or it would take the focus back.
    flushSync(() => setCheckedKey(null));
    focusField(isPrivate ? 'final' : field, studentId);
  }

  function hideNames(isHidden: boolean) {
    setNamesHidden(isHidden);
    setShownAnyway(false);
  }

  async function printSaved() {
    const unsaved = new Set([
      ...unsavedRows(shared.unsaved, rows, 'final'),
      ...unsavedRows(shared.unsaved, rows, 'comment'),
    ]);
    const question = {
      title: 'Some entries are not saved',
      message: `The cards will not have what is marked in red for ${namesInWords([...unsaved].map(({ name }) => name))}.`,
      confirmLabel: 'Print anyway',
    };
    if (unsaved.size > 0 && !(await confirm(question))) return;
    printCards({
      standings: rows.filter((row) => row.isOnCard).map(({ figures }) => figures.standing),
      term: period.term,
      archive: inClass.archived ? whole.data : undefined,
    });
  }

  const primary = isOpen && (
    <Button variant="contained" onClick={check}>
      {period.term ? 'Mark complete' : 'Check'}
    </Button>
  );
  // Its dialog names students.
  const print = rows.length > 0 && !isPrivate && (
    <Button variant="outlined" onClick={() => void printSaved()}>
      Print report cards
    </Button>
  );
  const addStudents = (
    <LinkButton variant="contained" to={`/classroom-management?class=${inClass.id}`}>
      Add students
    </LinkButton>
  );
  return (
    <SheetContext value={shared}>
      <Page
        title="Finals"
        subtitle="Families see an override or a mark at once, and the rest on the report card."
        primary={primary}
        actions={print}
      >
        <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
          {pickers}
          {isOpen && <FillMenu rows={rows} />}
          <Switch label="Hide names" isOn={areNamesHidden} onChange={hideNames} />
        </Stack>
        <NoTermsHint inClass={inClass} />
        <Notices inClass={inClass} period={period} isPrivate={isPrivate} />
        <CourseNotice rows={rows} />
        {isPrivate && <HiddenNote what="Names and comments" onShow={() => setShownAnyway(true)} />}
        <Loaded query={whole}>
          {(records) =>
            rows.length > 0 ? (
              <FinalsTable key={sheetKey} records={records} rows={rows} />
            ) : (
              <Card>
                <EmptyState title="No students in this class" action={addStudents} />
              </Card>
            )
          }
        </Loaded>
        <SheetEnd onNextClass={onNextClass} onCheck={check} />
        <Leavers leavers={leavers} />
        {cardsDialog}
        {checkedKey === sheetKey && !shared.lock && (
          <CheckDialog
            rows={rows}
            showsComments={sections.comments}
            onMend={mend}
            onClose={() => setCheckedKey(null)}
          />
        )}
      </Page>
    </SheetContext>
  );
}
