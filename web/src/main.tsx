import { render } from "preact";

import { followBrowser } from "./page/lifecycle";
import { takeFragment } from "./page/navigation";
import { App, Welcome } from "./screens/app";
import { tell } from "./widgets/actions";
import { language, t } from "./wording/translate";

function show(): void {
  const fragment = takeFragment();
  render(<App code={fragment.startsWith("#add=") ? fragment : undefined} />, document.body);
  if (fragment === "#share-failed") {
    tell(t("Not all that was shared could be stored. A file may be over 200 MiB, or the device full."));
  }
}

document.documentElement.lang = language;
if (isSecureContext) {
  followBrowser();
  show();
  addEventListener("hashchange", show);
} else {
  render(
    <Welcome>
      <p role="alert">
        {t("Satchel needs HTTPS here. Without it, a browser neither keeps the app offline nor protects your password.")}
      </p>
    </Welcome>,
    document.body,
  );
}
