// Gives every student who lacks one the same rating, or the same comment.
import { useState } from 'react';
import { withName } from '@/domain/gradebook/commentBank';
import type { FinalValues } from '@/domain/gradebook/finals';
import type { Standing } from '@/domain/gradebook/standing';
import { plural } from '@/lib/text';
import { useSaveWithUndo } from '@/sync/undoHooks';
import type { MenuActions } from '@/ui/ActionMenu';
import { MenuButton } from '@/ui/MenuButton';
import { BankDialog } from './bank/BankDialog';
import { changeRows, type SheetRow } from './rows';
import { useSheet, type Rated } from './sheetContext';

type Fillable = Rated | 'comment';

export function FillMenu({ rows }: { rows: SheetRow[] }) {
  const { period, isPrivate, rated, ratings } = useSheet();
  const saveWithUndo = useSaveWithUndo();
  const [isBankOpen, setBankOpen] = useState(false);
  const blanks = (field: Fillable) =>
    rows.filter(({ isOnCard, figures }) => isOnCard && !figures.final[field]);
  const count = (field: Fillable) => plural(blanks(field).length, 'student');

  function fill(field: Fillable, what: string, valuesOf: (standing: Standing) => FinalValues) {
    saveWithUndo(changeRows(blanks(field), period, valuesOf), `${what} given to ${count(field)}`);
  }

  function fillComments(text: string) {
    setBankOpen(false);
    fill('comment', 'Comment', ({ student }) => ({ comment: withName(text, student) }));
  }

  const actions: MenuActions = {};
  if (!isPrivate && blanks('comment').length > 0) {
    actions['Comments, from the bank…'] = () => setBankOpen(true);
  }
  for (const field of rated.filter((each) => blanks(each).length > 0)) {
    for (const { code, name } of ratings) {
      actions[`Blank ${field} with ${code} (${name})`] = () =>
        fill(field, `${name} ${field}`, () => ({ [field]: code }));
    }
  }

  return (
    <>
      {Object.keys(actions).length > 0 && <MenuButton label="Fill the blanks" actions={actions} />}
      {isBankOpen && (
        <BankDialog
          hint={`Choose one for the ${count('comment')} with no comment.`}
          onChoose={fillComments}
          onClose={() => setBankOpen(false)}
        />
      )}
    </>
  );
}
