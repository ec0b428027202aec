import "../page.js";
import "./keyboard.js";
import "./mouse.js";
import "./size.js";
import "./touch.js";
