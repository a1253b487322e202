// The plans and reports that a case manager has shared, to read or print.
import { Button } from '@mui/material';
import type { SharedContent } from '@/domain/specialEducation/familyCopies';
import { dayAt, formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { usePrint } from '@/ui/print/usePrint';
import { SectionCard } from '@/ui/SectionCard';
import { TextButton } from '@/ui/TextButton';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { DocumentText } from './DocumentText';
import type { Child } from './familyApi';
import { Row, Rows } from './Rows';

function titleOf(content: SharedContent): string {
  if (content.kind === 'report') {
    return t('Progress report of {day}', { day: formatDay(content.date) });
  }
  return content.planType === 'IEP' ? t('Individualized Education Program') : t('504 plan');
}

export function DocumentsCard({ child }: { child: Child }) {
  const [openId, open] = useUrlParam('document', '', { push: true });
  const opened = child.documents.find(({ sourceId }) => sourceId === openId);
  return (
    <SectionCard title={t('Plans and reports')}>
      <Rows>
        {child.documents.map(({ sourceId, sharedAt, content }) => (
          <Row
            key={sourceId}
            title={<TextButton onClick={() => open(sourceId)}>{titleOf(content)}</TextButton>}
            detail={t('Shared on {day}', { day: formatDay(dayAt(sharedAt)) })}
          />
        ))}
      </Rows>
      {opened && (
        <DocumentDialog name={child.name} content={opened.content} onClose={() => open(null)} />
      )}
    </SectionCard>
  );
}

interface DocumentDialogProps {
  name: string;
  content: SharedContent;
  onClose: () => void;
}

function DocumentDialog({ name, content, onClose }: DocumentDialogProps) {
  const print = usePrint();
  const text = <DocumentText content={content} />;
  const paper = (
    <PrintDocument title={titleOf(content)} subtitle={name}>
      {text}
    </PrintDocument>
  );
  const printButton = (
    <Button variant="contained" onClick={() => print(paper)}>
      {t('Print')}
    </Button>
  );
  return (
    <ViewDialog title={titleOf(content)} actions={printButton} onClose={onClose}>
      {text}
    </ViewDialog>
  );
}
