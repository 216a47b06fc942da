// The browser may stop the background at any moment and start it again for an event. So every
// listener is added at once, from here, and what must last is kept in storage.
import { startSensing } from "../sensing/background";
import { startBadge } from "./badge";
import { startCommands } from "./commands";
import { startHost } from "./host";
import { startInstalled } from "./installed";
import { startSettings } from "./settings";
import { startToolbar } from "./toolbar";
import { startUpkeep } from "./upkeep";
import { startWalk } from "./walk";
import { startFetcher } from "./web/fetcher";

startHost();
startSettings();
startSensing();
startWalk();
startCommands();
startToolbar();
startBadge();
startFetcher();
startUpkeep();
startInstalled();
