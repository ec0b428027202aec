// Refuses CSS that the oldest supported browsers lack, by MDN's data, unless `@supports` guards it.
import { browserslist } from "./browsers.js";

// A browser that lacks one of these loses only polish.
const HARMLESS = [
  ...["accent-color", "contain", "field-sizing", "forced-color-adjust", "resize", "scrollbar-width"].map((name) => `properties.${name}`),
  ...["-webkit-tap-highlight-color", "-webkit-touch-callout"].map((name) => `properties.${name}`),
  ...["", ".syntax", ".inherits", ".initial-value"].map((part) => `at-rules.property${part}`),
  ...["-moz-progress-bar", "-webkit-progress-bar", "-webkit-progress-value"].map((name) => `selectors.${name}`),
  "at-rules.media.forced-colors",
  "at-rules.media.scripting",
  ...["", ".size"].map((part) => `at-rules.page${part}`), // the printer's own paper and margins apply
  "properties.overscroll-behavior-x", // touch.js keeps a swipe from Safari
  "selectors.focus-visible", // the browser draws its own ring
];

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [true, { browserslist, allow: { features: HARMLESS, partialImplementation: true } }],
    "media-feature-range-notation": "prefix",
    "max-nesting-depth": [0, { ignoreAtRules: ["keyframes", "media", "supports"] }],
  },
};
