/** The parts of a form that load on demand. */
export const extraStrings = {
  pickDate: 'Pick {name} from a calendar',
  pickColor: 'Pick a colour for {name}',
  pickFile: 'Choose a file for {name}',
  fileTooLarge: 'The file is larger than the limit of 32 MiB.',
  example: 'Example {number}',
  subscribe: 'Watch for changes',
  resourceChanged: 'It has changed since you began watching ({count}). Read it again to see.',
  loadImage: 'Load image from {host}',
  badLink: 'This link is damaged, or was made by a newer version of the playground.',
};
