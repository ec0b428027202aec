// Beside a game. The page is loaded during the countdown with its puzzle covered.
import "../js/supported.js";
import "./room.js";

// The round has begun, or ended: then the answer may be shown.
document.getElementById("room").addEventListener("room:status", () => location.reload());
