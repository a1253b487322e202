// An administrator confirms a plan's case manager, or chooses another.
import { Button } from '@mui/material';
import { useState } from 'react';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { registrarApi } from './api';
import { ChooseTeacher } from './choosers';

export const GRANT =
  'An assigned case manager keeps the plan without teaching the student. For a school’s student they also read the whole record: every teacher’s grades, check-in notes, contact log and messages.';

interface CaseManagerButtonsProps {
  planId: string;
  studentName: string;
  manager: { id: string; name: string };
  isAssigned: boolean;
}

export function CaseManagerButtons(props: CaseManagerButtonsProps) {
  const { planId, studentName, manager, isAssigned } = props;
  const [isChoosing, setChoosing] = useState(false);
  const [assign] = registrarApi.useAssignCaseManagerMutation();
  const attempt = useAttempt();

  function confirmManager() {
    attempt({
      question: { title: `Confirm ${manager.name} for ${studentName}?`, message: GRANT },
      run: () => assign({ planId, caseManagerId: manager.id }).unwrap(),
      done: `${manager.name} is the case manager of ${studentName}.`,
    });
  }

  return (
    <>
      {!isAssigned && (
        <Button
          variant="outlined"
          aria-label={`Confirm ${manager.name} for ${studentName}`}
          onClick={confirmManager}
        >
          Confirm
        </Button>
      )}
      <Button onClick={() => setChoosing(true)}>Change Case Manager</Button>
      {isChoosing && (
        <ChooseTeacher
          title={`Case Manager of ${studentName}`}
          note={GRANT}
          without={[manager.id]}
          onChoose={(caseManagerId) => assign({ planId, caseManagerId })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
