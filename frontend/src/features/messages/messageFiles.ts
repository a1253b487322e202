// Which files a message takes, and making a phone's photo small enough to send quickly.
import { shrunkImage } from '@/lib/image';

export const MAX_FILES = 5;
export const MAX_MEGABYTES = 10;
export const MAX_BYTES = MAX_MEGABYTES * 1024 ** 2;
export const ACCEPTED = 'image/jpeg,image/png,image/gif,image/webp,image/heic,application/pdf';

const LARGE_PHOTO_BYTES = 1024 ** 2;
/** Enough to read a photographed page. */
const LONGEST_SIDE = 2400;

/** A large photo as a smaller JPEG. Any other file, or one that this browser cannot draw, as it is. */
export async function shrunkIfLarge(file: File): Promise<File> {
  const isFromCamera = /^image\/(jpeg|hei[cf])$/.test(file.type);
  // A screenshot is sharper as it is, so it is shrunk only if it would be refused.
  const limit = isFromCamera ? LARGE_PHOTO_BYTES : MAX_BYTES;
  if (!file.type.startsWith('image/') || file.size <= limit) return file;
  try {
    const content = await shrunkImage(file, LONGEST_SIDE, 'image/jpeg', LARGE_PHOTO_BYTES);
    const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
    return new File([bytes], `${file.name.replace(/\.\w+$/, '')}.jpg`, { type: 'image/jpeg' });
  } catch {
    return file;
  }
}
