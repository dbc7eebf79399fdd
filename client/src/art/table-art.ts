// The drawings that the home page does without.

import { addSprite } from "./art";
import creatures from "./creatures.svg";
import signs from "./signs.svg";

addSprite(creatures + signs);
