// The home page's bundle, which is kept apart from the rest so that it stays small.

import { HomePage } from "./pages/home/home-page";
import { start } from "./start";

start(() => <HomePage />);
