// A table's page. It lies directly under the root, and its name is the table's code.
// Each game's script imports this file, so the bundler makes one chunk of all that belongs to no game.

import { start } from "./start";
import "./art/table-art";
import { openTablePage } from "./pages/table/table-page";
import "./pages/table/play/stage";
import "./pages/tv/tv-stage";
import "./art/die";

start(() => openTablePage(location.pathname.split("/").pop() ?? ""));
