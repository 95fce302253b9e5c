/** Stands for a secret in code that the reader is to complete. */
export const PLACEHOLDER = 'YOUR_SECRET';

/** A header's value for such code. Of the real `value`, only its scheme is kept. */
export function headerPlaceholder(name: string, value = ''): string {
  if (name !== 'authorization')
    return `YOUR_${name.replace(/^x-/, '').replace(/\W/g, '_').toUpperCase()}`;
  return /^basic /i.test(value) ? 'Basic YOUR_CREDENTIALS' : 'Bearer YOUR_TOKEN';
}
