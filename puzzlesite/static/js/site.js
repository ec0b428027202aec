// The script that every page loads.
import "./double-click.js";
import "../challenges/countdown.js";

// Back can restore a page from the browser's memory, out of date or from before a sign-out.
addEventListener("pageshow", (event) => event.persisted && location.reload());
