// The comment bank's buttons under the comment that she is writing.
import type { RosterStudent } from '@/domain/classes/roster';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { Button } from '@/ui/plain/Button';
import { useCommentBank } from '@/widgets/grades/useCommentBank';
import { focusField } from '../focus';
import type { TypedField } from '../useTypedField';
import { BankDialog } from './BankDialog';

interface CommentToolsProps {
  student: RosterStudent;
  typed: TypedField;
  isBankOpen: boolean;
  setBankOpen: (isOpen: boolean) => void;
}

export function CommentTools({ student, typed, isBankOpen, setBankOpen }: CommentToolsProps) {
  const bank = useCommentBank(student);
  const attempt = useAttempt();

  function open() {
    // The dialog gives the focus back to where it was, and Enter there is the next student.
    focusField('comment', student.id);
    setBankOpen(true);
  }

  function keep() {
    attempt({ run: () => bank.keep(typed.text), done: 'Saved to your comment bank' });
    focusField('comment', student.id);
  }

  function add(text: string) {
    typed.set(bank.added(typed.text, text));
    setBankOpen(false);
  }

  return (
    <div>
      <Button size="small" title="Alt+Down" aria-keyshortcuts="Alt+ArrowDown" onClick={open}>
        Add from bank
      </Button>
      {bank.isNew(typed.text) && (
        <Button size="small" onClick={keep}>
          Save to bank
        </Button>
      )}
      {isBankOpen && (
        <BankDialog
          hint={`Choose one to add to the comment for ${student.label}.`}
          onChoose={add}
          onClose={() => setBankOpen(false)}
        />
      )}
    </div>
  );
}
