// The oldest browsers that get the scripts, by MDN's names for them.
export const OLDEST = { chrome: 88, safari: 15, safari_ios: 15, firefox: 102 };

export const browserslist = Object.entries(OLDEST).map(([name, version]) => `${name.replace("safari_ios", "ios_saf")} >= ${version}`);
