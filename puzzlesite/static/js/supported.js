// Stops a script in a browser that is too old, so that the page's plain forms go on working.
// `aspect-ratio` came with Chrome 88, Safari 15 and Firefox 89.
if (!CSS.supports("aspect-ratio", "1")) throw new Error("This browser gets the pages without their scripts.");
