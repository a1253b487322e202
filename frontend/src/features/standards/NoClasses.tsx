// Stands in for a screen of standards while the teacher has no class.
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { Button, Card } from '@mui/material';
import { Link } from 'react-router-dom';
import { EmptyState } from '@/ui/EmptyState';

export function NoClasses() {
  return (
    <Card>
      <EmptyState
        icon={<GroupsOutlined />}
        title="No classes yet"
        text="Add a class and its students. Then choose its standards, and record each student’s level."
        action={
          <Button variant="outlined" component={Link} to="/classroom-management">
            Manage Classes
          </Button>
        }
      />
    </Card>
  );
}
