// Shows a teacher what a student's family sees of her classes.
import { Alert } from '@mui/material';
import { useParams } from 'react-router-dom';
import { selectStudents } from '@/domain/classes/roster';
import { shownName } from '@/domain/classes/shownName';
import { useAppState, useRecords } from '@/sync/hooks';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { StudentLink } from '@/ui/StudentLink';
import { ChildDetails } from './ChildDetails';
import { useFamilyPreviewQuery } from './familyApi';

export default function FamilyPreviewPage() {
  const { id = '' } = useParams();
  const isSaved = useAppState((state) => state.outbox.waiting === 0);
  const query = useFamilyPreviewQuery({ id, isSaved });
  const student = useRecords(selectStudents).find((each) => each.id === id);
  return (
    <Page title="Family preview" subtitle={student && <StudentLink student={student} />}>
      <Loaded query={query}>
        {(child) => (
          <>
            <Alert severity="info">
              This is what a guardian of {shownName(child)} sees of your classes, and of the skill
              levels and documents that come from you. Held grades are left out.
            </Alert>
            <ChildDetails isPreview child={child} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
