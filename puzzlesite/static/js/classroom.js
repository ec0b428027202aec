// Shows the first device that gets through, and any change of network, without a reload.
import { refreshLiveParts } from "./live.js";
import { mount } from "./mount.js";
import { poll } from "./poll.js";

const EVERY_MS = 2000;

mount("#classroom", (_, scope) => poll(scope, EVERY_MS, () => refreshLiveParts(location.pathname)));
