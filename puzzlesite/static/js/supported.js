// Import this first. In a browser that is too old it stops the scripts, and the page's plain forms go on working.
// `aspect-ratio` came with Chrome 88, Safari 15 and Firefox 89.
if (!CSS.supports("aspect-ratio", "1")) throw new Error("This browser gets the pages without their scripts.");
