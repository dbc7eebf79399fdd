// The pages that only a teacher needs: opening a class, and following its pairs.

import { start } from "./start";
import "./art/table-art";
import { ClassPage } from "./pages/class/class-page";
import { PairsPage } from "./pages/class/pairs-page";

start(() => (location.pathname.endsWith("/pairs") ? <PairsPage /> : <ClassPage />));
