// Makes a picture small enough to travel in JSON, and shows one that came that way.
export type ImageType = 'image/jpeg' | 'image/png';

/** The server takes no more. */
const MOST_BYTES = 300_000;
const JPEG_QUALITY = 0.85;

/**
 * The picture in Base64, no larger than `longestSide` pixels either way, and smaller still if the
 * server's limit needs it. Drawing it anew also leaves out the camera's notes, such as the place.
 */
export async function shrunkImage(
  file: Blob,
  longestSide: number,
  type: ImageType,
  mostBytes = MOST_BYTES,
) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error('This file is not a picture that can be read. Use a JPEG or PNG.');
  });
  let scale = Math.min(1, longestSide / Math.max(picture.width, picture.height));
  let content = encode(picture, scale, type);
  while ((content.length * 3) / 4 > mostBytes) {
    scale *= 0.8;
    content = encode(picture, scale, type);
  }
  picture.close();
  return content;
}

function encode(picture: ImageBitmap, scale: number, type: ImageType): string {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot resize pictures.');
  if (type === 'image/jpeg') {
    // A JPEG has no transparency, and would show it as black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(type, JPEG_QUALITY).replace(/^.*,/, '');
}

/** The `src` of a JPEG or PNG that is in Base64. */
export function imageSource(content: string): string {
  const type: ImageType = content.startsWith('/9j/') ? 'image/jpeg' : 'image/png';
  return `data:${type};base64,${content}`;
}
