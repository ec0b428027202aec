// All that the pages of the games share.
import "../js/supported.js";
import "./asking.js";
import "./leaving.js";
import "./restart.js";
import "./share.js";
