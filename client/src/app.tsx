// Every page but the home page. Each lies directly under the root, and any other name is a table's code.

import { start } from "./start";
import "./art/table-art";
import { ChallengePage } from "./pages/challenge/challenge-page";
import { EditorPage } from "./pages/editor/editor-page";
import { ReviewPage } from "./pages/review/review-page";
import { openTablePage } from "./pages/table/table-page";

const PAGES = new Map([
  ["editor", EditorPage],
  ["challenge", ChallengePage],
  ["review", ReviewPage],
]);

const name = location.pathname.split("/").pop() ?? "";
const Page = PAGES.get(name);
start(() => (Page ? <Page /> : openTablePage(name)));
