export const loadReference = () => import('./reference.js');
