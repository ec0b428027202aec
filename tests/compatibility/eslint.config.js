// Refuses syntax and browser APIs that the oldest supported browsers lack, by MDN's data.
import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";
import { OLDEST, browserslist } from "./browsers.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const message = "It is newer than the oldest supported browser.";

function isOld({ __compat: { support } }) {
  // An entry that was removed describes a faulty early form, or none that lasts.
  const whole = ({ prefix, flags, version_removed: removed }) => !(prefix || flags || removed);
  const since = (entry) => (whole(entry) ? parseFloat(`${entry.version_added}`.replace("≤", "")) : NaN);
  return Object.entries(OLDEST).every(([name, oldest]) => [support[name]].flat().some((entry) => since(entry) <= oldest));
}

const members = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(([object, features]) =>
  Object.entries(features)
    .filter(([name, feature]) => /^[a-z][a-zA-Z]*(_static)?$/.test(name) && feature.__compat)
    .map(([name, feature]) => ({
      object,
      property: name.replace("_static", ""),
      old: isOld(feature),
      standard: feature.__compat.status?.standard_track && !feature.__compat.status.experimental,
    })),
);

// The plugin knows globals, but not whose `.at()` a script calls. So a name is refused if it is new wherever it exists.
const oldNames = new Set(members.filter(({ old }) => old).map(({ property }) => property));
const newNames = new Set(members.filter(({ standard, property }) => standard && !oldNames.has(property)).map(({ property }) => property));

// A one-word name that is only read is more often a key of the site's own than a browser's.
const isPlainWord = (name) => /^(?!submitter$|inert$|popover$)[a-z]+$/.test(name);
const properties = [
  ...members.filter(({ old }) => !old).map(({ object, property }) => ({ object, property, message })),
  ...[...newNames].filter((name) => !isPlainWord(name)).map((property) => ({ property, message })),
];
const calls = `CallExpression > .callee[property.name=/^(${[...newNames].filter(isPlainWord).join("|")})$/]`;
const globals = Object.keys(data.api).filter((name) => !isOld(data.api[name]));

export default [
  { ignores: [".venv/", "data/", "tests/"] },
  {
    files: ["**/static/**/*.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "module" },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { compat },
    settings: { browsers: browserslist, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-globals": ["error", ...globals.map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...new Map(properties.map((rule) => [JSON.stringify(rule), rule])).values()],
      "no-restricted-syntax": ["error", { selector: calls, message }],
    },
  },
];
