// What the loader fetches. For a script tag, vite.config.ts has each of these name its chunks.
export const importElements = (): Promise<unknown> => import('./define.js');
export const importForm = (): Promise<unknown> => import('./tool-form/form.js');
export const importRecording = (): Promise<unknown> => import('../store/connection/recording.js');
