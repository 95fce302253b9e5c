export { installRecipes } from './recipes.js';
export type { InstallOptions, InstallRecipe, InstallStep, InstallText } from './types.js';
