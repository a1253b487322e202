// One attachment: a link that opens in a new tab, or a file that downloads.
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import OpenInNew from '@mui/icons-material/OpenInNew';
import { Link, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { siteOf } from '@/domain/resources/resources';
import { t } from '@/lib/words';
import { useDownload } from './useDownload';

const LOOK = {
  display: 'inline-flex',
  alignItems: 'center',
  gap: 0.75,
  py: 0.5,
  textAlign: 'start',
};

export function AttachmentLink({ attachment }: { attachment: Schemas['Attachment'] }) {
  const { title, url = '', fileId } = attachment;
  const download = useDownload();

  if (fileId) {
    return (
      <Link
        component="button"
        type="button"
        variant="body2"
        aria-label={t('Download {name}', { name: title })}
        sx={LOOK}
        onClick={() => void download(fileId)}
      >
        <FileDownloadOutlined fontSize="small" />
        <span dir="auto">{title}</span>
      </Link>
    );
  }

  // Only an http or https address becomes a link.
  const site = siteOf(url);
  if (!site) return <Typography variant="body2">{title}</Typography>;
  return (
    <Link href={url} target="_blank" rel="noreferrer" variant="body2" title={site} sx={LOOK}>
      <OpenInNew fontSize="small" />
      <span dir="auto">{title}</span>
    </Link>
  );
}
