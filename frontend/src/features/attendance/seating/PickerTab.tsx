// The random picker and the group maker, in type large enough for a projector.
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { Button, Card } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Class } from '@/domain/records/records';
import { EmptyState } from '@/ui/EmptyState';
import { GroupMaker } from './GroupMaker';
import { Picker } from './Picker';
import { usePresence } from './usePresence';

export default function PickerTab({ inClass }: { inClass: Class }) {
  const presence = usePresence(inClass.id);
  if (presence.members.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={<GroupsOutlined />}
          title="No students in this class today"
          text="Once it has some, you can call on them at random and put them in groups."
          action={
            <Button variant="outlined" component={Link} to="/classroom-management">
              Add students
            </Button>
          }
        />
      </Card>
    );
  }
  return (
    <>
      <Picker classId={inClass.id} {...presence} />
      <GroupMaker inClass={inClass} {...presence} />
    </>
  );
}
