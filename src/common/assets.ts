/** A file that the build puts in `dist/assets`. This module and the bundles both lie two folders below the package. */
export const assetUrl = (name: string): URL => new URL(`../../dist/assets/${name}`, import.meta.url);
