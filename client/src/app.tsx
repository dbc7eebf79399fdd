// A table's page. It lies directly under the root, and its name is the table's code.

import { start } from "./start";
import "./art/table-art";
import { openTablePage } from "./pages/table/table-page";

start(() => openTablePage(location.pathname.split("/").pop() ?? ""));
