// Opens the screen that the address names.

import { openAnalysis } from "./analysis/screen.js";
import { openHome } from "./home.js";
import { openTable } from "./table/screen.js";

const [, place, id] = location.pathname.split("/");
if (place === "t" && id) openTable(id);
else if (place === "analysis") openAnalysis();
else openHome();
