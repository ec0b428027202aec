// A challenge's page keeps itself up to date while it is on show.
import "../games/share.js";
import { refreshLiveParts } from "../js/live.js";
import { mount } from "../js/mount.js";
import { poll } from "../js/poll.js";

const EVERY_MS = 3000;

mount("#results", ({ dataset }, scope) => poll(scope, EVERY_MS, () => refreshLiveParts(dataset.source)));
